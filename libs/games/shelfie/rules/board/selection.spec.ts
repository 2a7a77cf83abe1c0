import { range } from 'rollbook/engine';
import fc from 'fast-check';
import { EMPTY_SHELF } from '../shelf/shelf';
import { board, cells, NEARLY_FULL } from '../table.fixture';
import { occupiedCells } from './board';
import { checkSelection, selectableCells, selectionsOf } from './selection';

const BOARD = board`
  CCBG
  GFT.
  PPP.
`;

describe('a selection', () => {
  it.each([
    ['one tile', '33'],
    ['two in a row', '33 34'],
    ['three in a row', '53 54 55'],
    ['three in a column', '33 43 53'],
    ['a line named in any order', '35 33 34'],
  ])('may be %s', (_, chosen) => {
    expect(checkSelection(BOARD, EMPTY_SHELF, cells(chosen))).toBeNull();
  });

  it.each([
    ['no tile', '', 'NO_TILES', 'Take at least one tile.'],
    ['four tiles', '33 34 35 36', 'TOO_MANY_TILES', 'Take at most 3 tiles, not 4.'],
    ['an empty cell', '45 46', 'EMPTY_CELL', 'There is no tile at row 4, column 6.'],
    ['a cell outside the board', '00', 'EMPTY_CELL', 'There is no tile at row 0, column 0.'],
    ['a tile named twice', '33 34 33', 'TILE_NAMED_TWICE', 'The tile at row 3, column 3 is named twice.'],
    ['a diagonal', '34 45', 'NOT_IN_LINE', 'The tiles must all lie in one row or in one column.'],
    ['a corner', '34 33 43', 'NOT_IN_LINE', 'The tiles must all lie in one row or in one column.'],
    ['a row with a gap', '33 34 36', 'GAP_IN_LINE', 'The tiles must lie side by side, with no gap.'],
    ['a column with a gap', '33 53', 'GAP_IN_LINE', 'The tiles must lie side by side, with no gap.'],
    ['an enclosed tile', '44', 'NO_FREE_SIDE', 'The tile at row 4, column 4 has no free side.'],
    ['a tile that only this turn would free', '43 44', 'NO_FREE_SIDE', 'The tile at row 4, column 4 has no free side.'],
  ])('may not be %s', (_, chosen, reason, message) => {
    expect(checkSelection(BOARD, EMPTY_SHELF, cells(chosen))).toEqual({ accepted: false, reason, message });
  });

  it('must fit into some column', () => {
    expect(checkSelection(BOARD, NEARLY_FULL, cells('33'))).toBeNull();
    expect(checkSelection(BOARD, NEARLY_FULL, cells('33 34'))?.reason).toBe('NO_ROOM_ON_SHELF');
  });

  it('counts the edge of the board as a free side', () => {
    const atTheEdge = board`
      .....C
      ....CC
      .....C
    `;
    expect(checkSelection(atTheEdge, EMPTY_SHELF, cells('48'))).toBeNull();
  });

  it('can be extended only by the cells that keep it legal', () => {
    expect(selectableCells(BOARD, EMPTY_SHELF, cells('34'))).toEqual(cells('33 35'));
    expect(selectableCells(BOARD, EMPTY_SHELF, cells('33 34 35'))).toEqual([]);
  });

  it('is listed exactly when it is allowed', () => {
    const line = fc.string({ unit: fc.constantFrom('C', 'C', 'C', '.'), minLength: 4, maxLength: 4 });
    const subsets = (items, size) =>
      size === 0
        ? [[]]
        : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
    const sorted = (selections) => selections.map((selection) => JSON.stringify(selection)).sort();

    const property = fc.property(fc.array(line, { minLength: 4, maxLength: 4 }), (lines) => {
      const drawn = board([lines.join(' ')]);
      const allowed = range(3)
        .flatMap((extra) => subsets(occupiedCells(drawn), 1 + extra))
        .filter((selection) => !checkSelection(drawn, EMPTY_SHELF, selection));
      expect(sorted(selectionsOf(drawn, EMPTY_SHELF))).toEqual(sorted(allowed));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
