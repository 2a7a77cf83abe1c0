import { counted, range, refuse, type Refusal } from 'rollbook/engine';
import { mostRoom, type Shelf } from '../shelf/shelf';
import type { PlacedTile } from './bag';
import { hasFreeSide, occupiedCells, sameCell, tileAt, type Board, type Cell } from './board';

export const MOST_TILES_A_TURN = 3;

/** Why these tiles cannot be taken, or null when they can and some column of the shelf has room for them. */
export function checkSelection(board: Board, shelf: Shelf, cells: readonly Cell[]): Refusal | null {
  if (cells.length === 0) return refuse('NO_TILES', 'Take at least one tile.');
  if (cells.length > MOST_TILES_A_TURN) {
    return refuse('TOO_MANY_TILES', `Take at most ${MOST_TILES_A_TURN} tiles, not ${cells.length}.`);
  }
  const empty = cells.find((cell) => !tileAt(board, cell));
  if (empty) return refuse('EMPTY_CELL', `There is no tile at ${placeOf(empty)}.`);
  const repeated = cells.find((cell, index) => cells.slice(0, index).some((earlier) => sameCell(earlier, cell)));
  if (repeated) return refuse('TILE_NAMED_TWICE', `The tile at ${placeOf(repeated)} is named twice.`);

  const height = spanOf(cells.map(({ row }) => row));
  const width = spanOf(cells.map(({ column }) => column));
  if (height > 1 && width > 1) return refuse('NOT_IN_LINE', 'The tiles must all lie in one row or in one column.');
  if (height * width > cells.length) return refuse('GAP_IN_LINE', 'The tiles must lie side by side, with no gap.');

  const enclosed = cells.find((cell) => !hasFreeSide(board, cell));
  if (enclosed) return refuse('NO_FREE_SIDE', `The tile at ${placeOf(enclosed)} has no free side.`);
  if (cells.length > mostRoom(shelf)) {
    return refuse('NO_ROOM_ON_SHELF', `No column of your shelf has room for ${counted(cells.length, 'tile')}.`);
  }
  return null;
}

/** Every set of cells that `checkSelection` allows, each in reading order. */
export function selectionsOf(board: Board, shelf: Shelf): Cell[][] {
  return occupiedCells(board)
    .filter((cell) => hasFreeSide(board, cell))
    .flatMap(linesFrom)
    .filter((line) => !checkSelection(board, shelf, line));
}

/** The cells that can be added to a selection, which may be empty, for a client to highlight. */
export function selectableCells(board: Board, shelf: Shelf, selected: readonly Cell[]): Cell[] {
  return occupiedCells(board).filter((cell) => !checkSelection(board, shelf, [...selected, cell]));
}

export function tilesAt(board: Board, cells: readonly Cell[]): PlacedTile[] {
  return cells.flatMap((cell) => {
    const tile = tileAt(board, cell);
    return tile ? [{ cell, tile }] : [];
  });
}

function linesFrom({ row, column }: Cell): Cell[][] {
  const across = range(MOST_TILES_A_TURN).map((step) => ({ row, column: column + step }));
  const down = range(MOST_TILES_A_TURN).map((step) => ({ row: row + step, column }));
  return [across.slice(0, 1), across.slice(0, 2), across, down.slice(0, 2), down];
}

function spanOf(coordinates: readonly number[]): number {
  return Math.max(...coordinates) - Math.min(...coordinates) + 1;
}

function placeOf({ row, column }: Cell): string {
  return `row ${row}, column ${column}`;
}
