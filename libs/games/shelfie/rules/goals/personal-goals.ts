import { itemAt } from 'rollbook/engine';
import { z } from 'zod';
import { arrangementOfText, type Arrangement } from '../shelf/arrangement';
import { sizeOf } from '../shelf/cell-set';

/** Goals 1 to 12, each as a shelf in text that has one tile of every kind. */
const PATTERNS = [
  ['P.F..', '....C', '...B.', '.G...', '.....', '..T..'],
  ['.....', '.P...', 'C.G..', '....B', '...T.', '....F'],
  ['.....', 'F..G.', '..P..', '.C..T', '.....', 'B....'],
  ['....G', '.....', 'T.F..', '...P.', '.BC..', '.....'],
  ['.....', '.T...', '.....', '.FB..', '....P', 'G..C.'],
  ['..T.C', '.....', '...B.', '.....', '.G.F.', 'P....'],
  ['C....', '...F.', '.P...', 'T....', '....G', '..B..'],
  ['....F', '.C...', '..T..', 'P....', '...B.', '...G.'],
  ['..G..', '.....', '..C..', '....B', '.T..P', 'F....'],
  ['....T', '.G...', 'B....', '...C.', '.F...', '...P.'],
  ['..P..', '.B...', 'G....', '..F..', '....C', '...T.'],
  ['..B..', '.P...', '..F..', '...T.', '....G', 'C....'],
];

const ARRANGEMENTS = PATTERNS.map(arrangementOfText);

export const PERSONAL_GOALS: readonly number[] = PATTERNS.map((_, index) => index + 1);

/** By the number of matching cells. */
export const PERSONAL_POINTS: readonly number[] = [0, 1, 2, 4, 6, 9, 12];

export const personalGoalSchema = z.int().min(1).max(PATTERNS.length);

export function personalPattern(goal: number): string[] {
  return [...itemAt(PATTERNS, goal - 1)];
}

export function personalArrangement(goal: number): Arrangement {
  return itemAt(ARRANGEMENTS, goal - 1);
}

export function personalMatches(shelf: Arrangement, goal: number): number {
  return personalArrangement(goal).reduce((matches, cell, kind) => matches + sizeOf(cell & itemAt(shelf, kind)), 0);
}

export function personalScore(shelf: Arrangement, goal: number): number {
  return itemAt(PERSONAL_POINTS, personalMatches(shelf, goal));
}
