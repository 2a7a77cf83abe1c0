import { KINDS, letterOf, textOf } from '../tiles';
import { cellsMarked, COLUMNS, connectedParts, contains, overlap, sizeOf, unionOf, type CellSet } from './cell-set';
import type { Shelf } from './shelf';

/** A shelf as scoring sees it: the cells of each kind, in the order of KINDS. */
export type Arrangement = readonly CellSet[];

export function arrangementOfText(rows: readonly string[]): Arrangement {
  return KINDS.map((kind) => cellsMarked(rows, letterOf(kind)));
}

export function arrangementOf(shelf: Shelf): Arrangement {
  return arrangementOfText(textOf(shelf));
}

/** Each maximal set of connected tiles of one kind. */
export function groupsOf(shelf: Arrangement): CellSet[] {
  const groups: CellSet[] = [];
  for (const cells of shelf) groups.push(...connectedParts(cells));
  return groups;
}

export function isFilled(shelf: Arrangement, area: CellSet): boolean {
  return contains(unionOf(shelf), area);
}

export function isOfOneKind(shelf: Arrangement, area: CellSet): boolean {
  return shelf.some((cells) => contains(cells, area));
}

export function kindsIn(shelf: Arrangement, area: CellSet): number {
  return shelf.reduce((kinds, cells) => kinds + Number(overlap(cells, area)), 0);
}

export function heightsOf(shelf: Arrangement): number[] {
  const filled = unionOf(shelf);
  return COLUMNS.map((column) => sizeOf(column & filled));
}
