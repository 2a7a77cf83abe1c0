import { bestSets, CARDS } from '../cards';
import conquest from '../../game';
import { at, cards, givenPosition, PASS, position } from '../position.fixture';
import { deckOf } from '../state';

const INFANTRY = ['ALDMOOR', 'DUNMARK', 'GANNET', 'JUNIPER'];
const CAVALRY = ['BRINDLE', 'ELMWOOD', 'HARROW'];
const ARTILLERY = ['CORVANE', 'FROSTGAP', 'IRONFELL'];
const hand = cards(...INFANTRY, ...CAVALRY, ...ARTILLERY);
const trade = (...named) => ({ type: 'Trade', cards: named });

it('has a card for each territory: 11 infantry, 11 cavalry and 10 artillery', () => {
  const count = (kind) => CARDS.filter((card) => card.kind === kind).length;
  expect(new Set(CARDS.map(({ territory }) => territory)).size).toBe(32);
  expect(['INFANTRY', 'CAVALRY', 'ARTILLERY'].map(count)).toEqual([11, 11, 10]);
});

describe('a trade', () => {
  const start = givenPosition(
    { ZEPHYR: 'A1' },
    { rules: 'ORIGINAL', players: [{ hand }, { hand: cards('KESTREL', 'LANTERN', 'MISTRAL') }] },
  );

  it('gives 5, then 10, then 15 units, for three of a kind or one of each', () => {
    const first = start.when(trade('ALDMOOR', 'DUNMARK', 'GANNET'));
    const second = first.when(trade(...CAVALRY));
    expect([first, second, second.when(trade(...ARTILLERY))].map(({ state }) => state.players[0].reserve)).toEqual([
      5, 15, 30,
    ]);
    expect(start.when(trade('ALDMOOR', 'BRINDLE', 'CORVANE')).state.players[0].reserve).toBe(5);
  });

  it('is counted for each player by itself', () => {
    const { state } = start
      .when(trade(...CAVALRY))
      .when(PASS)
      .when(trade('KESTREL', 'LANTERN', 'MISTRAL'));
    expect(state.players[1].reserve).toBe(5);
    expect(conquest.view(state, 'spectator').players.map(({ nextTrade }) => nextTrade)).toEqual([10, 10]);
  });

  it('puts 2 units on each traded territory that the player owns', () => {
    const { state } = givenPosition({ BRINDLE: 'A1', HARROW: 'A4' }, { players: [{ hand }] }).when(trade(...CAVALRY));
    expect(CAVALRY.map((territory) => at(state, territory))).toEqual(['A3', 'B1', 'A6']);
  });

  it('returns the cards to the deck', () => {
    const { state } = start.when(trade(...CAVALRY));
    expect(state.players[0].hand).toEqual(cards(...INFANTRY, ...ARTILLERY));
    expect(deckOf(state)).toEqual(expect.arrayContaining(cards(...CAVALRY)));
    expect(conquest.view(state, 0).deckSize).toBe(22);
  });

  it.each([
    ['two of a kind and another', trade('ALDMOOR', 'DUNMARK', 'BRINDLE'), 'NOT_A_SET'],
    ['one card three times', trade('ALDMOOR', 'ALDMOOR', 'ALDMOOR'), 'REPEATED_CARD'],
    ["another player's card", trade('ALDMOOR', 'DUNMARK', 'MISTRAL'), 'CARD_NOT_HELD'],
  ])('refuses %s', (_, action, reason) => {
    expect(start.when(action).refusal.reason).toBe(reason);
  });
});

it('suggests a set of each pattern, preferring own territories', () => {
  const { board } = position({ JUNIPER: 'A1', HARROW: 'A1' });
  const sets = bestSets(hand, board, 0).map((set) => set.map(({ territory }) => territory));
  expect(sets).toEqual([
    ['JUNIPER', 'HARROW', 'CORVANE'],
    ['JUNIPER', 'ALDMOOR', 'DUNMARK'],
    ['HARROW', 'BRINDLE', 'ELMWOOD'],
    ARTILLERY,
  ]);
});
