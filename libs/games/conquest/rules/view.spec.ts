import conquest from '../game';
import { cards, position } from './position.fixture';

const VIEWERS = [0, 1, 2, 'spectator', 'everything'];
const mission = { type: 'HoldTerritories', count: 26 };
const hand = cards('RAVEN', 'DRIFT');

it('shows a hand and a mission to their player alone, and the size of a hand to all', () => {
  const state = position({ ALDMOOR: 'A1', BRINDLE: 'C1' }, { seats: 3, players: [{}, { hand, mission }] });
  const shown = { hand, mission, cardCount: 2 };
  const hidden = { hand: null, mission: null, cardCount: 2 };
  expect(VIEWERS.map((viewer) => conquest.view(state, viewer).players[1])).toMatchObject([
    hidden,
    shown,
    hidden,
    hidden,
    shown,
  ]);
});

it.each([
  [{ type: 'CardDrawn', seat: 1, card: hand[0] }, 'card', [1, 'everything']],
  [{ type: 'MissionDealt', seat: 1, mission }, 'mission', [1, 'everything']],
  [{ type: 'PlayerEliminated', seat: 1, by: 2, cards: hand }, 'cards', [1, 2, 'everything']],
])('keeps the secret of $type', (event, field, insiders) => {
  expect(VIEWERS.map((viewer) => conquest.redact(event, viewer)[field])).toEqual(
    VIEWERS.map((viewer) => (insiders.includes(viewer) ? event[field] : null)),
  );
});
