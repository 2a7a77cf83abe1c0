import { range } from 'rollbook/engine';
import fc from 'fast-check';
import { arrangement } from '../table.fixture';
import { connectedParts, sizeOf } from './cell-set';
import { groupScore } from './groups';

describe('groups', () => {
  it.each([
    [2, 0, arrangement`CC...`],
    [3, 2, arrangement`CCC..`],
    [4, 3, arrangement`CCCC.`],
    [5, 5, arrangement`CC... CCC..`],
    [6, 8, arrangement`CCC.. CCC..`],
    [12, 8, arrangement`CC... CCCCC CCCCC`],
  ])('of %i score %i', (_, points, shelf) => {
    expect(groupScore(shelf)).toBe(points);
  });

  it('each score, also when they are of one kind', () => {
    expect(
      groupScore(arrangement`
        C.BB.
        CPBCC
        CPBCC
      `),
    ).toBe(2 + 3 + 3);
  });

  it('are not joined at a corner, nor around the edge of the shelf', () => {
    expect(
      groupScore(arrangement`
        BB.CC
        CCBPG
      `),
    ).toBe(0);
  });

  it('are those that a walk from cell to cell finds', () => {
    const touch = (one, other) =>
      Math.abs((one % 5) - (other % 5)) + Math.abs(Math.floor(one / 5) - Math.floor(other / 5)) === 1;

    const property = fc.property(fc.subarray(range(30)), (chosen) => {
      const unseen = new Set(chosen);
      const walk = (cell) =>
        unseen.delete(cell)
          ? chosen.filter((next) => touch(cell, next)).reduce((size, next) => size + walk(next), 1)
          : 0;
      const set = chosen.reduce((bits, cell) => bits + 2 ** cell, 0);
      expect(connectedParts(set).map(sizeOf)).toEqual(chosen.map(walk).filter(Boolean));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
