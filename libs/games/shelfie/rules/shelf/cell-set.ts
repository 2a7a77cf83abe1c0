import { range } from 'rollbook/engine';
import { SHELF_COLUMNS, SHELF_ROWS } from './shelf';

/** Cells of a shelf, one bit each in reading order. The bot weighs hundreds of shelves a move, and bits are quick. */
export type CellSet = number;

export function cellOf(row: number, column: number): CellSet {
  return 1 << (row * SHELF_COLUMNS + column);
}

export function unionOf(sets: readonly CellSet[]): CellSet {
  return sets.reduce((union, set) => union | set, 0);
}

export const ROWS = range(SHELF_ROWS).map((row) => unionOf(range(SHELF_COLUMNS).map((column) => cellOf(row, column))));
export const COLUMNS = range(SHELF_COLUMNS).map(columnOf);

const WHOLE_SHELF = unionOf(ROWS);
const LEFT_EDGE = columnOf(0);
const RIGHT_EDGE = columnOf(SHELF_COLUMNS - 1);

function columnOf(column: number): CellSet {
  return unionOf(range(SHELF_ROWS).map((row) => cellOf(row, column)));
}

/** The cells in which a picture of a shelf has the letter. */
export function cellsMarked(picture: readonly string[], letter: string): CellSet {
  let set = 0;
  picture.forEach((line, row) => {
    for (let at = line.indexOf(letter); at >= 0; at = line.indexOf(letter, at + 1)) set |= cellOf(row, at);
  });
  return set;
}

export function sizeOf(set: CellSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function contains(set: CellSet, part: CellSet): boolean {
  return (set & part) === part;
}

export function overlap(one: CellSet, other: CellSet): boolean {
  return (one & other) !== 0;
}

/** The cells and those that share a side with one of them. */
export function withNeighbours(set: CellSet): CellSet {
  const sideways = ((set & ~RIGHT_EDGE) << 1) | ((set & ~LEFT_EDGE) >> 1);
  return (set | sideways | (set << SHELF_COLUMNS) | (set >> SHELF_COLUMNS)) & WHOLE_SHELF;
}

/** Splits a set into its orthogonally connected parts. */
export function connectedParts(set: CellSet): CellSet[] {
  const parts: CellSet[] = [];
  for (let rest = set; rest !== 0;) {
    const part = spread(rest & -rest, rest);
    parts.push(part);
    rest &= ~part;
  }
  return parts;
}

function spread(start: CellSet, within: CellSet): CellSet {
  const wider = withNeighbours(start) & within;
  return wider === start ? start : spread(wider, within);
}
