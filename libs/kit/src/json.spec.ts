import fc from 'fast-check';
import { changesBetween, withChanges } from './json';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a'),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('x', 'y', '0'), tie('value'), { noNullPrototype: true }),
  ),
}));

it('turns any state into any other by the changes between them, also once those have been stored', () => {
  const leadsThere = (before, after) => {
    const stored = JSON.parse(JSON.stringify(changesBetween({ part: before }, { part: after })));
    expect(withChanges({ part: before }, stored)).toEqual({ part: after });
  };
  fc.assert(fc.property(value, value, leadsThere), { seed: 1, numRuns: 1000 });
});

it('stores only what has changed, in one order', () => {
  const before = { log: [1, 2], b: 1, a: 1, board: [null, null, null] };
  expect(changesBetween(before, { log: [1, 2, 3], b: 2, board: [null, 0, null] })).toEqual([
    [['a']],
    [['b'], 2],
    [['board', 1], 0],
    [['log', 2], 3],
  ]);
});
