import { CARDS } from '../cards';
import conquest from '../../game';
import { afterResigning, cards, position } from '../position.fixture';

const nameOf = (seat) => ['Red', 'Blue', 'Green', 'Gold'][seat];
const picture = (state, viewer) => conquest.render(conquest.view(state, viewer), nameOf).split('\n');

describe('the picture', () => {
  const players = [{ reserve: 3, hand: cards('RAVEN'), mission: { type: 'EliminatePlayer', target: 2 } }];
  const state = position({ ALDMOOR: 'A12', BRINDLE: '-3', HARROW: 'C1', RAVEN: 'D2' }, { seats: 4, players });

  it('shows the map, the players and the own secrets in 80 x 24', () => {
    const lines = picture(state, 0);
    expect(lines).toHaveLength(24);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(80);
    expect(lines[0]).toBe('Round 1: Red to play.');
    expect(lines[2]).toMatch(/Aldmoor.*Corvane/);
    expect(lines[3]).toMatch(/\[A\] 12 .*Brindle/);
    expect(lines[4]).toContain('[-] 3');
    expect(lines.slice(18)).toEqual([
      '>[A] Red: 1 territory, 12 units, 3 in reserve, 1 card, trade 5',
      ' [B] Blue: 28 territories, 28 units, 0 in reserve, 0 cards, trade 5',
      ' [C] Green: 1 territory, 1 unit, 0 in reserve, 0 cards, trade 5',
      ' [D] Gold: 1 territory, 2 units, 0 in reserve, 0 cards, trade 5',
      ' [A] cards: Raven (artillery)',
      ' [A] mission: eliminate Green',
    ]);
  });

  it('wraps a large hand and loses no card', () => {
    const lines = picture(position({ ALDMOOR: 'A1' }, { players: [{ hand: CARDS }] }), 0);
    expect(lines.filter((line) => line.length >= 80)).toEqual([]);
    expect(lines.join(' ').match(/\((infantry|cavalry|artillery)\)/g)).toHaveLength(32);
  });

  it('warns of a coming peace, and names the winner', () => {
    const late = position({ ALDMOOR: 'A1' }, { round: 9 });
    expect(picture(late, 0)[0]).toBe('Round 9: Red to play. Peace in 2 rounds, unless someone attacks.');
    expect(picture(afterResigning(late, 0).state, 0)[0]).toBe('Round 9: Blue won by resignation.');
  });
});

describe('a sentence', () => {
  const battle = { type: 'BattleFought', seat: 0, from: 'ALDMOOR', to: 'BRINDLE', attackDice: [6, 3, 2] };

  it.each([
    [
      { ...battle, defendDice: [5, 4], attackerLoses: 1, defenderLoses: 1 },
      'Red attacked Brindle from Aldmoor, 6 3 2 against 5 4: each side lost 1 unit.',
    ],
    [
      { ...battle, defendDice: [6, 3], attackerLoses: 2, defenderLoses: 0 },
      'Red attacked Brindle from Aldmoor, 6 3 2 against 6 3: the attacker lost 2 units.',
    ],
    [
      { ...battle, defendDice: [1], attackerLoses: 0, defenderLoses: 1 },
      'Red attacked Brindle from Aldmoor, 6 3 2 against 1: the defender lost 1 unit.',
    ],
    [{ type: 'CardDrawn', seat: 1, card: null }, 'Blue drew a card.'],
    [{ type: 'CardDrawn', seat: 1, card: CARDS[0] }, 'Blue drew a card: Aldmoor (infantry).'],
    [{ type: 'PlayerEliminated', seat: 1, by: 0, cardCount: 2, cards: null }, 'Red eliminated Blue and took 2 cards.'],
    [{ type: 'TurnOpened', seat: 2, round: 3, income: 0 }, 'Round 3: Green began a turn.'],
    [{ type: 'PeaceDeclared', rounds: 10 }, 'Nobody attacked for 10 rounds, so the war is over.'],
  ])('tells of $type', (event, sentence) => {
    expect(conquest.describe(event, nameOf)).toBe(sentence);
  });
});
