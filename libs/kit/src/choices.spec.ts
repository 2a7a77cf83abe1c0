import { legalActionsOf } from 'rollbook/engine';
import { gameWith, matchOf } from './games.fixture';
import { between, hand, range, refuse, seat, someOf, z } from './index';

function moveWith(choose, parts = {}) {
  const rules = gameWith({ moves: { Take: { event: 'Taken', choose } }, ...parts });
  const match = matchOf(rules);
  return {
    legal: legalActionsOf(rules, match.match, 0).map(({ type, ...args }) => args),
    answerTo: (args) => matchOf(rules).act(0, { type: 'Take', ...args }).message ?? 'accepted',
  };
}

describe('a choice', () => {
  it.each([
    ['an enum', z.enum(['2C', 'QS']), ['2C', 'QS']],
    ['a boolean', z.boolean(), [false, true]],
    ['a small range', z.int().positive().max(3), [1, 2, 3]],
    ['literals', z.union([z.literal(2), z.literal(4)]), [2, 4]],
    ['a seat', seat, [0, 1, 2]],
    ['a seat or none', seat.nullable(), [0, 1, 2, null]],
    ['a word with examples', z.string().meta({ examples: ['owl'] }), ['owl']],
  ])('is listed from its schema alone: %s', (_, schema, values) => {
    expect(moveWith({ value: schema }).legal).toEqual(values.map((value) => ({ value })));
  });

  it('may depend on the earlier ones, and one that leads nowhere is not listed', () => {
    const { legal } = moveWith({
      pile: z.int().min(0).max(2),
      count: { of: z.int(), from: (_, { pile }) => between(1, pile) },
    });
    expect(legal.map(({ pile, count }) => `${count} of ${pile}`)).toEqual(['1 of 1', '1 of 2', '2 of 2']);
  });

  it('is not asked when it is optional and has nothing to choose from', () => {
    const { legal, answerTo } = moveWith({
      last: z.boolean(),
      piece: { of: z.enum(['q', 'r']).optional(), from: (_, { last }) => (last ? ['q', 'r'] : []) },
    });
    expect(legal).toEqual([{ last: false }, { last: true, piece: 'q' }, { last: true, piece: 'r' }]);
    expect(answerTo({ last: false, piece: 'q' })).toBe('accepted');
    expect(answerTo({ last: true })).toBe('"piece" is missing. Choose from q, r.');
  });

  it('is checked and sampled where it is from a huge set', () => {
    const { legal, answerTo } = moveWith({
      amount: { of: z.int(), from: () => between(1, 1e9) },
      cards: { of: z.array(z.int()), from: () => someOf(range(60), 1, 30) },
      word: { of: z.string(), from: () => range(5000).map((index) => `w${index}`) },
    });
    expect(legal.length).toBeLessThanOrEqual(200);
    expect(new Set(legal.slice(0, 20).map(answerTo))).toEqual(new Set(['accepted']));
    const fine = { amount: 123_456_789, cards: [59, 3], word: 'w4999' };
    expect(
      [{}, { amount: 0 }, { cards: [3, 3] }, { word: 'w5000' }].map((odd) => answerTo({ ...fine, ...odd })),
    ).toEqual([
      'accepted',
      '"amount" cannot be 0. Choose a number from 1 to 1000000000.',
      '"cards" cannot be [3,3]. Choose 1 to 30 of 60 items.',
      expect.stringMatching(/^"word" cannot be w5000\. Choose from w\d+, .* and more\.$/),
    ]);
  });

  it('lists each subset of a few items once', () => {
    const { legal } = moveWith({ cards: { of: z.array(z.int()), from: () => someOf([1, 1, 2], 0, 2) } });
    expect(legal.map(({ cards }) => cards)).toEqual([[], [1], [2], [1, 1], [1, 2]]);
  });

  it('cannot find a secret out, since it is made from the view', () => {
    const { legal } = moveWith(
      { card: { of: z.int().nullable(), from: ({ players }) => players.flatMap(({ cards }) => cards) } },
      {
        player: { cards: hand(z.int()) },
        setup: ({ players }) => players.forEach((one) => one.cards.push(one.seat + 5)),
      },
    );
    expect(legal).toEqual([{ card: 5 }, { card: null }]);
  });
});

describe('a refusal', () => {
  const from = () => [1, 2, 3];

  it.each([
    ['"pile" cannot be 4. Choose from 1, 2, 3.', { from }],
    ['"pile" cannot be 4. Choose from 1, 3.', { from, if: (_, { pile }) => pile !== 2 }],
    ['"pile" cannot be 4. That pile is empty.', { if: () => 'That pile is empty.' }],
    ['In its own words.', { if: () => refuse('EMPTY', 'In its own words.') }],
  ])('says which choice, and why: %s', (sentence, choice) => {
    expect(moveWith({ pile: { of: z.int(), ...choice } }).answerTo({ pile: 4 })).toBe(sentence);
  });

  it('names a move of another phase', () => {
    const moves = { Pass: { event: 'Passed' }, PlayCard: { event: 'CardPlayed' } };
    const match = matchOf(gameWith({ moves, phases: { first: { moves: ['Pass'] }, second: {} } }));
    expect(match.act(0, { type: 'PlayCard' })).toMatchObject({
      reason: 'NOT_NOW',
      message: 'You cannot play card now.',
    });
  });
});
