import { counted, itemAt, range, refuse, updateAt, type Refusal } from 'rollbook/engine';
import { emptyGrid, type Grid, type Tile } from '../tiles';

export const SHELF_ROWS = 6;
export const SHELF_COLUMNS = 5;

export type Shelf = Grid;

export const EMPTY_SHELF: Shelf = emptyGrid(SHELF_ROWS, SHELF_COLUMNS);

const COLUMNS = range(SHELF_COLUMNS);
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** A row or column of a shelf in a sentence, where a number would leave open whether it counts from 0. */
export function ordinal(index: number): string {
  return itemAt(ORDINALS, index);
}

export function roomIn(shelf: Shelf, column: number): number {
  return shelf.filter((row) => row[column] === null).length;
}

/** The room in the emptiest column. */
export function mostRoom(shelf: Shelf): number {
  return shelf.filter((row) => row.includes(null)).length;
}

export function isFull(shelf: Shelf): boolean {
  return mostRoom(shelf) === 0;
}

export function columnsWithRoom(shelf: Shelf, tiles: number): number[] {
  return COLUMNS.filter((column) => roomIn(shelf, column) >= tiles);
}

/** Why so many tiles cannot go into the column, or null when they can. */
export function checkColumn(shelf: Shelf, column: number, tiles: number): Refusal | null {
  if (!COLUMNS.includes(column)) return refuse('NO_SUCH_COLUMN', `A shelf has the columns 0 to ${SHELF_COLUMNS - 1}.`);
  const room = roomIn(shelf, column);
  if (room >= tiles) return null;
  const problem = room === 0 ? 'is full' : `has room for ${counted(room, 'tile')}, not ${tiles}`;
  return refuse('NO_ROOM_IN_COLUMN', `The ${ordinal(column)} column of your shelf ${problem}.`);
}

/** The tiles fall one after the other, so the first ends up lowest. They must fit. */
export function dropTiles(shelf: Shelf, column: number, tiles: readonly Tile[]): Shelf {
  return tiles.reduce(
    (before, tile) => updateAt(before, roomIn(before, column) - 1, (row) => row.with(column, tile)),
    shelf,
  );
}
