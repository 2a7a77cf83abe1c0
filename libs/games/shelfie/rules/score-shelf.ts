import { refuse, type Refusal } from 'rollbook/engine';
import { meets } from './goals/common-goals';
import { COMMON_GOALS, type CommonGoal } from './goals/cards';
import { PERSONAL_GOALS, personalScore } from './goals/personal-goals';
import { arrangementOfText } from './shelf/arrangement';
import { groupScore } from './shelf/groups';
import { ordinal, SHELF_COLUMNS, SHELF_ROWS } from './shelf/shelf';
import { KINDS, letterOf } from './tiles';

export interface ShelfScore {
  readonly accepted: true;
  readonly groups: number;
  /** Null when no personal goal was given. */
  readonly personal: number | null;
  /** All that the shelf meets. */
  readonly commonGoals: CommonGoal[];
}

const LETTERS = KINDS.map(letterOf);
const UNKNOWN_LETTER = new RegExp(`[^.${LETTERS.join('')}]`, 'iu');

/** Scores a shelf given as text, top row first. Lower case and spaces around a row are fine. */
export function scoreShelf(text: readonly string[], personalGoal: number | null = null): ShelfScore | Refusal {
  const rows = readRows(text);
  if ('reason' in rows) return rows;
  if (personalGoal !== null && !PERSONAL_GOALS.includes(personalGoal)) {
    return refuse(
      'NO_SUCH_GOAL',
      `The personal goals are numbered 1 to ${PERSONAL_GOALS.length}, not ${personalGoal}.`,
    );
  }
  const shelf = arrangementOfText(rows);
  return {
    accepted: true,
    groups: groupScore(shelf),
    personal: personalGoal === null ? null : personalScore(shelf, personalGoal),
    commonGoals: COMMON_GOALS.filter((goal) => meets(shelf, goal)),
  };
}

function readRows(text: readonly string[]): string[] | Refusal {
  if (text.length !== SHELF_ROWS)
    return refuse('WRONG_ROW_COUNT', `A shelf has ${SHELF_ROWS} rows, not ${text.length}.`);
  const trimmed = text.map((row) => row.trim());
  // Letters are checked as typed, because upper-casing turns a ligature such as U+FB00 into "FF".
  const malformed = trimmed.map(checkRow).find(Boolean);
  if (malformed) return malformed;
  const rows = trimmed.map((row) => row.toUpperCase());
  return rows.map((row, index) => checkSupport(row, index, rows[index + 1])).find(Boolean) ?? rows;
}

function checkRow(row: string, index: number): Refusal | null {
  const unknown = UNKNOWN_LETTER.exec(row)?.[0];
  if (unknown !== undefined) {
    const advice = `use ${LETTERS.join(', ')} or a dot`;
    return refuse('UNKNOWN_LETTER', `The ${ordinal(index)} row has ${JSON.stringify(unknown)}; ${advice}.`);
  }
  if (row.length === SHELF_COLUMNS) return null;
  return refuse('WRONG_ROW_WIDTH', `The ${ordinal(index)} row must be ${SHELF_COLUMNS} cells wide, not ${row.length}.`);
}

function checkSupport(row: string, index: number, below: string | undefined): Refusal | null {
  const column = Array.from(row).findIndex((letter, at) => letter !== '.' && below?.[at] === '.');
  if (column < 0) return null;
  const place = `the ${ordinal(index)} row, ${ordinal(column)} column`;
  return refuse('FLOATING_TILE', `The tile in ${place}, has nothing under it; give the top row first.`);
}
