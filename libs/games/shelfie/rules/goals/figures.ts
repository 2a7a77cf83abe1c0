import { range } from 'rollbook/engine';
import { cellsMarked, type CellSet } from '../shelf/cell-set';
import { SHELF_COLUMNS, SHELF_ROWS } from '../shelf/shelf';

export const CORNERS = cellsMarked(['#...#', '.....', '.....', '.....', '.....', '#...#'], '#');
export const SQUARES = placementsOf(['##', '##']);
export const CROSSES = placementsOf(['#.#', '.#.', '#.#']);
export const DIAGONALS = [
  ...placementsOf(['#....', '.#...', '..#..', '...#.', '....#']),
  ...placementsOf(['....#', '...#.', '..#..', '.#...', '#....']),
];

/** Column heights, from left to right. */
export const STAIRCASES = [
  [1, 2, 3, 4, 5],
  [2, 3, 4, 5, 6],
  [5, 4, 3, 2, 1],
  [6, 5, 4, 3, 2],
];

/** Every place on a shelf that the figure fits. */
function placementsOf(figure: readonly string[]): CellSet[] {
  const topLeft = cellsMarked(figure, '#');
  const width = Math.max(...figure.map((line) => line.length));
  return range(SHELF_ROWS - figure.length + 1).flatMap((down) =>
    range(SHELF_COLUMNS - width + 1).map((across) => topLeft << (down * SHELF_COLUMNS + across)),
  );
}
