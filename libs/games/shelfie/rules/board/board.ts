import { range, updateAt } from 'rollbook/engine';
import { z } from 'zod';
import { emptyGrid, type Grid, type Tile } from '../tiles';

/** A digit is the fewest players with which the cell is used. */
const FEWEST_PLAYERS = [
  '...34....',
  '...224...',
  '..32223..',
  '.42222223',
  '422222224',
  '32222224.',
  '..32223..',
  '...422...',
  '....43...',
];

export const BOARD_SIZE = FEWEST_PLAYERS.length;

const coordinate = z
  .int()
  .min(0)
  .max(BOARD_SIZE - 1);

export const cellSchema = z
  .strictObject({
    row: coordinate.describe('From 0 at the top to 8.'),
    column: coordinate.describe('From 0 on the left to 8.'),
  })
  .meta({ title: 'Cell', description: 'A cell of the board.' });

export type Cell = z.infer<typeof cellSchema>;
export type Board = Grid;

export const EMPTY_BOARD: Board = emptyGrid(BOARD_SIZE, BOARD_SIZE);

const ALL_CELLS = range(BOARD_SIZE).flatMap((row) => range(BOARD_SIZE).map((column) => ({ row, column })));

export function isInPlay({ row, column }: Cell, seats: number): boolean {
  const fewest = FEWEST_PLAYERS[row]?.[column] ?? '.';
  return fewest !== '.' && Number(fewest) <= seats;
}

/** In reading order. */
export function cellsInPlay(seats: number): Cell[] {
  return ALL_CELLS.filter((cell) => isInPlay(cell, seats));
}

export function occupiedCells(board: Board): Cell[] {
  return ALL_CELLS.filter((cell) => tileAt(board, cell));
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

export function tileAt(board: Board, { row, column }: Cell): Tile | null {
  return board[row]?.[column] ?? null;
}

export function withCell(board: Board, { row, column }: Cell, tile: Tile | null): Board {
  return updateAt(board, row, (tiles) => tiles.with(column, tile));
}

export function hasFreeSide(board: Board, cell: Cell): boolean {
  return sidesOf(cell).some((side) => !tileAt(board, side));
}

export function anyTilesTouch(board: Board): boolean {
  return occupiedCells(board).some((cell) => sidesOf(cell).some((side) => tileAt(board, side)));
}

function sidesOf({ row, column }: Cell): Cell[] {
  return [
    { row: row - 1, column },
    { row: row + 1, column },
    { row, column: column - 1 },
    { row, column: column + 1 },
  ];
}
