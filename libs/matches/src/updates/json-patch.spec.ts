import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { range } from 'rollbook/engine';
import { patchBetween } from './json-patch';

const sent = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and values, so that two of these have much in common. The padding makes single operations worthwhile. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', '', true, null, undefined),
    fc.array(tie('value'), { maxLength: 4 }).map((items) => [...range(30), ...items]),
    fc
      .dictionary(fc.constantFrom('a', 'b', 'c', '1', '', '-', '~1', 'a/b', '__proto__'), tie('value'), { maxKeys: 4 })
      .map((fields) => ({ padding: range(60), ...fields })),
  ),
}));

describe('the patch between two values', () => {
  it('makes a library turn the first into the very JSON of the second', () => {
    const property = fc.property(value, value, (older, newer) => {
      const [before, after] = [{ part: older }, { part: newer }];
      const { newDocument } = jsonPatch.applyPatch(sent(before), sent(patchBetween(before, after)), true);
      expect(JSON.stringify(newDocument)).toBe(JSON.stringify(after));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('names only what has changed', () => {
    const board = range(20).map((cell) => ({ cell, units: 1 }));
    const before = { board, hand: [1, 2], gone: true };
    const after = { board: board.with(7, { cell: 7, units: 4 }), hand: [1, 2, 3], 'a/b': 0 };
    expect(patchBetween(before, after)).toEqual([
      { op: 'replace', path: '/board/7/units', value: 4 },
      { op: 'add', path: '/hand/2', value: 3 },
      { op: 'remove', path: '/gone' },
      { op: 'add', path: '/a~1b', value: 0 },
    ]);
    expect(patchBetween(after, sent(after))).toEqual([]);
  });

  it('replaces a part whole when most of it is new', () => {
    const [before, after] = [range(9), range(10).slice(1)].map((log) => ({ board: range(50), log }));
    expect(patchBetween(before, after)).toEqual([{ op: 'replace', path: '/log', value: after.log }]);
  });

  it('tells nothing of which parts are the same objects, which might give a hidden swap away', () => {
    const before = { board: range(50), cards: [{ face: null }, { face: null }] };
    expect(patchBetween(before, { ...before, cards: before.cards.toReversed() })).toEqual([]);
  });
});
