import { publicDice } from 'rollbook/engine';
import { checkConformance } from 'rollbook/testing';
import auction from '../../../examples/auction';
import pontoon from '../../../examples/pontoon';
import werewolf from '../../../examples/werewolf';
import { gameWith, matchOf } from './games.fixture';
import { hand, pile, range, secret, z } from './index';

const card = z.int();
const DECK = range(12);

const cards = gameWith({
  seats: 4,
  teams: 2,
  state: {
    deck: pile(card, DECK),
    table: z.array(z.object({ top: card.describe('Face up.') })),
    code: secret(z.int()),
  },
  player: { cards: hand(card), plan: secret(z.string()) },
  show: { plan: 'team', deck: (_, { index }) => index === 0 },
  setup(state) {
    Object.assign(state, { deck: [8, 9, 10], table: [{ top: 11 }], code: 7 });
    for (const each of state.players) Object.assign(each, { cards: [each.seat, each.seat + 4], plan: `p${each.seat}` });
  },
  moves: {
    Discard: {
      event: 'Discarded',
      choose: { card: { of: card, from: (_, { me }) => me.cards } },
      do: (_, { me, card }) => void me.cards.splice(me.cards.indexOf(card), 1),
    },
  },
});

describe('a secret part', () => {
  it('is seen by its owner, a team, nobody, as a size or by a condition', () => {
    const { flow, ...view } = matchOf(cards).view(0);
    expect(view).toEqual({
      deck: [8, null, null],
      table: [{ top: 11 }],
      code: null,
      players: [
        { seat: 0, cards: [0, 4], plan: 'p0' },
        { seat: 1, cards: [null, null], plan: null },
        { seat: 2, cards: [null, null], plan: 'p2' },
        { seat: 3, cards: [null, null], plan: null },
      ],
    });
  });

  it('is hidden from a spectator, and open once everything may be seen', () => {
    const match = matchOf(cards);
    expect(match.view('spectator').players[0]).toEqual({ seat: 0, cards: [null, null], plan: null });
    expect(match.view('everything')).toEqual(match.match.state);
  });

  it('is guessed from what is left of its bag, wherever the rest is seen', () => {
    const { state } = matchOf(cards).match;
    const guesses = range(20).map((index) => cards.secrets.scrambleState(state, 0, publicDice(index)));
    for (const { deck, table, players } of guesses) {
      expect([...deck, table[0].top, ...players.flatMap((one) => one.cards)].sort((a, b) => a - b)).toEqual(DECK);
    }
    expect(new Set(guesses.map(({ players }) => players[1].cards.join())).size).toBeGreaterThan(10);
  });
});

it("keeps a move's choices to its seat unless the move is open, and the changes from everyone", () => {
  const match = matchOf(cards);
  match.play(0, 'Discard', { card: 4 });
  expect([0, 2, 'spectator'].map((viewer) => match.seenBy(viewer))).toEqual(
    [4, null, null].map((card) => [
      { type: 'SetUp', says: [] },
      { type: 'Discarded', seat: 0, card, says: [] },
    ]),
  );
});

describe('a night of hidden roles', () => {
  function night() {
    const match = matchOf(werewolf, { seats: 7 });
    const seatsOf = (wanted) => match.match.state.players.flatMap(({ seat, role }) => (role === wanted ? seat : []));
    const [wolves, [seer], villagers] = ['WOLF', 'SEER', 'VILLAGER'].map(seatsOf);
    for (const wolf of wolves) match.play(wolf, 'Attack', { victim: villagers[0] });
    match.play(seer, 'Look', { suspect: wolves[0] });
    for (const villager of villagers) match.play(villager, 'Sleep');
    return { match, wolves, seer, villagers };
  }

  it('looks the same for every role', () => {
    const { match, villagers } = night();
    const [, ...events] = match.seenBy('spectator');
    expect(events.map(({ seat, ...event }) => event)).toEqual([
      ...range(7).map(() => ({ type: 'MoveSealed', move: null, says: [] })),
      { type: 'PhaseEnded', phase: 'night', says: [villagers[0], ' did not live to see the morning.'] },
    ]);
  });

  it('shows each seat the roles that it has learnt', () => {
    const { match, wolves, seer, villagers } = night();
    const knownTo = (viewer) => new Set(match.view(viewer).players.flatMap(({ seat, role }) => (role ? seat : [])));
    expect(knownTo(seer)).toEqual(new Set([seer, wolves[0], villagers[0]]));
    expect(knownTo(wolves[1])).toEqual(new Set([...wolves, villagers[0]]));
    expect(knownTo('spectator')).toEqual(new Set([villagers[0]]));
  });
});

describe('the conformance kit', () => {
  it.each([
    ['Pontoon', pontoon, 1],
    ['the auction, with its veto', auction, 2],
    ['Werewolf, for 5 to 10', werewolf, 7],
  ])('needs no code to test %s for leaks', (_, rules, every) => {
    expect(checkConformance(rules, { every }).scrambles).toBeGreaterThan(50);
  });

  it('finds a view that shows more than the game has declared', () => {
    const leaky = { ...pontoon, view: (state) => pontoon.view(state, 'everything') };
    expect(() => checkConformance(leaky)).toThrow(/gives a secret away/);
  });
});
