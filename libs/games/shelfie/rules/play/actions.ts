import { z } from 'zod';
import { BOARD_SIZE, cellSchema } from '../board/board';
import { SHELF_COLUMNS } from '../shelf/shelf';

export const optionsSchema = z.strictObject({
  commonGoals: z
    .int()
    .min(1)
    .max(2)
    .default(2)
    .describe('How many common goals are in play: 2, or 1 for a first game.'),
});

export const shelfColumnSchema = z
  .int()
  .min(0)
  .max(SHELF_COLUMNS - 1)
  .describe('The column of the shelf, from 0 on the left to 4.');

export const actionSchema = z
  .strictObject({
    type: z.literal('TakeTiles'),
    // A whole line of the board passes here, so that a fourth tile is refused in the words of the rules.
    tiles: z
      .array(cellSchema)
      .max(BOARD_SIZE)
      .describe('One to three cells of the board, in the order of dropping: the first tile ends up lowest.'),
    column: shelfColumnSchema,
  })
  .describe('Takes a line of tiles from the board and drops them into one column of your shelf.');

export type ShelfieOptions = z.infer<typeof optionsSchema>;
export type ShelfieAction = z.infer<typeof actionSchema>;
