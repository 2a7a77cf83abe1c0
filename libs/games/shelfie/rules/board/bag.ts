import { itemAt, type Dice } from 'rollbook/engine';
import { z } from 'zod';
import { tileSchema, type Tile } from '../tiles';
import { cellSchema, cellsInPlay, tileAt, type Board } from './board';

/** The tiles not yet drawn. Their order means nothing, so a stored match holds no future draw to leak. */
export type Bag = readonly Tile[];

export const placedTileSchema = z
  .object({
    cell: cellSchema.describe('Where on the board.'),
    tile: tileSchema.describe('The tile in that cell.'),
  })
  .meta({ title: 'PlacedTile', description: 'A tile and its cell of the board.' });

export type PlacedTile = z.infer<typeof placedTileSchema>;

/** A tile for each empty cell, in reading order, as far as the bag reaches. */
export function drawTiles(bag: Bag, board: Board, seats: number, dice: Dice): PlacedTile[] {
  const empty = cellsInPlay(seats).filter((cell) => !tileAt(board, cell));
  const drawn = dice.shuffle(bag).slice(0, empty.length);
  return drawn.map((tile, index) => ({ cell: itemAt(empty, index), tile }));
}

export function withoutTile(bag: Bag, { kind, picture }: Tile): Bag {
  const index = bag.findIndex((tile) => tile.kind === kind && tile.picture === picture);
  if (index < 0) throw new Error(`The bag holds no ${kind} with picture ${picture}.`);
  return bag.toSpliced(index, 1);
}
