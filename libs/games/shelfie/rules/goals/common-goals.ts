import { z } from 'zod';
import { groupsOf, heightsOf, isFilled, isOfOneKind, kindsIn, type Arrangement } from '../shelf/arrangement';
import { COLUMNS, overlap, ROWS, sizeOf, type CellSet } from '../shelf/cell-set';
import { COMMON_GOAL_CARDS, COMMON_GOALS, type CommonGoal } from './cards';
import { CORNERS, CROSSES, DIAGONALS, SQUARES, STAIRCASES } from './figures';

export const commonGoalSchema = z.enum(COMMON_GOALS).meta({
  title: 'CommonGoal',
  description: 'A pattern that all players race to build.',
  meanings: Object.fromEntries(COMMON_GOALS.map((goal) => [goal, COMMON_GOAL_CARDS[goal].sentence])),
});

const IS_MET: Record<CommonGoal, (shelf: Arrangement) => boolean> = {
  SIX_PAIRS: (shelf) => groupsOfAtLeast(shelf, 2) >= 6,
  FOUR_QUADS: (shelf) => groupsOfAtLeast(shelf, 4) >= 4,
  CORNERS: (shelf) => isOfOneKind(shelf, CORNERS),
  TWO_SQUARES: (shelf) => anyTwoApart(SQUARES.filter((square) => isOfOneKind(shelf, square))),
  THREE_COLUMNS_MAX3: (shelf) => fullLines(shelf, COLUMNS, (kinds) => kinds <= 3) >= 3,
  FOUR_ROWS_MAX3: (shelf) => fullLines(shelf, ROWS, (kinds) => kinds <= 3) >= 4,
  TWO_COLUMNS_DISTINCT: (shelf) => fullLines(shelf, COLUMNS, (kinds) => kinds === 6) >= 2,
  TWO_ROWS_DISTINCT: (shelf) => fullLines(shelf, ROWS, (kinds) => kinds === 5) >= 2,
  EIGHT_SAME: (shelf) => shelf.some((cells) => sizeOf(cells) >= 8),
  DIAGONAL: (shelf) => DIAGONALS.some((diagonal) => isOfOneKind(shelf, diagonal)),
  CROSS: (shelf) => CROSSES.some((cross) => isOfOneKind(shelf, cross)),
  STAIRCASE: (shelf) => isStaircase(heightsOf(shelf)),
};

export function meets(shelf: Arrangement, goal: CommonGoal): boolean {
  return IS_MET[goal](shelf);
}

/** The tokens on each common goal, top first. */
export function tokensFor(seats: number): number[] {
  return seats === 2 ? [8, 4] : [8, 6, 4, 2].slice(0, seats);
}

function groupsOfAtLeast(shelf: Arrangement, size: number): number {
  return groupsOf(shelf).filter((group) => sizeOf(group) >= size).length;
}

function fullLines(shelf: Arrangement, lines: readonly CellSet[], counts: (kinds: number) => boolean): number {
  return lines.filter((line) => isFilled(shelf, line) && counts(kindsIn(shelf, line))).length;
}

function anyTwoApart(areas: readonly CellSet[]): boolean {
  return areas.some((one) => areas.some((other) => !overlap(one, other)));
}

function isStaircase(heights: readonly number[]): boolean {
  return STAIRCASES.some((steps) => steps.every((step, column) => step === heights[column]));
}
