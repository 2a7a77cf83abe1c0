import { itemAt, sum } from 'rollbook/engine';
import type { CommonGoal } from '../goals/cards';
import { CORNERS, CROSSES, DIAGONALS, SQUARES, STAIRCASES } from '../goals/figures';
import { groupsOf, heightsOf, kindsIn, type Arrangement } from '../shelf/arrangement';
import { COLUMNS, overlap, ROWS, sizeOf, unionOf, withNeighbours, type CellSet } from '../shelf/cell-set';

interface Prospect {
  /** About how many more well-placed tiles the goal needs. Infinity when it is out of reach. */
  readonly missing: (shelf: Arrangement) => number;
  /** The chance of finding one such tile in time. */
  readonly ease: number;
}

const PROSPECTS: Record<CommonGoal, Prospect> = {
  SIX_PAIRS: { ease: 0.88, missing: (shelf) => missingFromGroups(shelf, 6, 2) },
  FOUR_QUADS: { ease: 0.88, missing: (shelf) => missingFromGroups(shelf, 4, 4) },
  CORNERS: { ease: 0.8, missing: (shelf) => missingFromFigure(shelf, CORNERS) },
  TWO_SQUARES: { ease: 0.82, missing: missingFromSquares },
  THREE_COLUMNS_MAX3: { ease: 0.94, missing: (shelf) => missingFromLines(shelf, COLUMNS, 3, isTidy) },
  FOUR_ROWS_MAX3: { ease: 0.94, missing: (shelf) => missingFromLines(shelf, ROWS, 4, isTidy) },
  TWO_COLUMNS_DISTINCT: { ease: 0.88, missing: (shelf) => missingFromLines(shelf, COLUMNS, 2, isMixed) },
  TWO_ROWS_DISTINCT: { ease: 0.88, missing: (shelf) => missingFromLines(shelf, ROWS, 2, isMixed) },
  EIGHT_SAME: { ease: 0.85, missing: (shelf) => Math.max(0, 8 - Math.max(...shelf.map(sizeOf))) },
  DIAGONAL: { ease: 0.75, missing: (shelf) => missingFromAny(shelf, DIAGONALS) },
  CROSS: { ease: 0.72, missing: (shelf) => missingFromAny(shelf, CROSSES) },
  STAIRCASE: { ease: 0.95, missing: missingFromStaircase },
};

/** A guess at the chance of meeting the goal later: 0 when it is out of reach, and 1 when it is met. */
export function chanceOf(shelf: Arrangement, goal: CommonGoal): number {
  const { ease, missing } = PROSPECTS[goal];
  return ease ** missing(shelf);
}

function missingFromGroups(shelf: Arrangement, count: number, size: number): number {
  const filled = unionOf(shelf);
  const begun = groupsOf(shelf)
    .filter((group) => sizeOf(group) >= size || overlap(withNeighbours(group), ~filled))
    .map((group) => Math.max(0, size - sizeOf(group)));
  return sumOfLeast(begun, count) + Math.max(0, count - begun.length) * size;
}

function missingFromFigure(shelf: Arrangement, figure: CellSet): number {
  return kindsIn(shelf, figure) > 1 ? Infinity : sizeOf(figure & ~unionOf(shelf));
}

function missingFromAny(shelf: Arrangement, figures: readonly CellSet[]): number {
  return Math.min(...figures.map((figure) => missingFromFigure(shelf, figure)));
}

function missingFromSquares(shelf: Arrangement): number {
  const missing = SQUARES.map((square) => missingFromFigure(shelf, square));
  const least = Math.min(...missing);
  const nearest = itemAt(SQUARES, missing.indexOf(least));
  return least + Math.min(...missing.filter((_, index) => !overlap(itemAt(SQUARES, index), nearest)));
}

type LineTest = (kinds: number, tiles: number) => boolean;

function isTidy(kinds: number): boolean {
  return kinds <= 3;
}

function isMixed(kinds: number, tiles: number): boolean {
  return kinds === tiles;
}

function missingFromLines(shelf: Arrangement, lines: readonly CellSet[], count: number, isOnCourse: LineTest): number {
  const filled = unionOf(shelf);
  const missing = lines.map((line) =>
    isOnCourse(kindsIn(shelf, line), sizeOf(line & filled)) ? sizeOf(line & ~filled) : Infinity,
  );
  return sumOfLeast(missing, count);
}

function missingFromStaircase(shelf: Arrangement): number {
  const heights = heightsOf(shelf);
  const reachable = STAIRCASES.filter((steps) => steps.every((step, column) => step >= itemAt(heights, column)));
  return Math.min(...reachable.map(sum)) - sum(heights);
}

function sumOfLeast(numbers: readonly number[], count: number): number {
  return sum(numbers.toSorted((one, other) => one - other).slice(0, count));
}
