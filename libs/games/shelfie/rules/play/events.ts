import { z } from 'zod';
import { placedTileSchema } from '../board/bag';
import { commonGoalSchema } from '../goals/common-goals';
import { personalGoalSchema } from '../goals/personal-goals';
import { shelfColumnSchema } from './actions';
import { breakdownSchema } from './scoring';
import { endingSchema } from './state';

const seat = z.int().min(0);

const tableSet = z
  .object({
    type: z.literal('TableSet'),
    chair: seat.describe('The seat that goes first.'),
    commonGoals: z.array(commonGoalSchema).describe('The common goals of this match.'),
  })
  .describe('The chair and the common goals were drawn.');

const personalGoalDealt = <Goal extends z.ZodType>(goal: Goal) =>
  z
    .object({ type: z.literal('PersonalGoalDealt'), seat: seat.describe('The seat that got the goal.'), goal })
    .describe('A seat got its secret personal goal.');

const boardFilled = z
  .object({
    type: z.literal('BoardFilled'),
    tiles: z.array(placedTileSchema).describe('The tiles that were drawn, and where each went.'),
  })
  .describe('Empty cells of the board were filled from the bag.');

const tilesTaken = z
  .object({
    type: z.literal('TilesTaken'),
    seat: seat.describe('The seat that took the tiles.'),
    tiles: z.array(placedTileSchema).describe('The tiles and where they were, in the order of dropping.'),
    column: shelfColumnSchema,
  })
  .describe('A seat moved tiles from the board to its shelf, and the turn passed on.');

const tokenWon = z
  .object({
    type: z.literal('TokenWon'),
    seat: seat.describe('The seat that met the goal.'),
    goal: commonGoalSchema.describe('The goal that was met.'),
    points: z.int().describe('What the token is worth.'),
  })
  .describe('A seat met a common goal and took its top token.');

const lastRoundBegan = z
  .object({
    type: z.literal('LastRoundBegan'),
    seat: seat.describe('The seat that filled its shelf first, for 1 point.'),
  })
  .describe('A shelf was filled, so the match ends with this round.');

const seatWithdrew = z
  .object({ type: z.literal('SeatWithdrew'), seat: seat.describe('The seat that resigned.') })
  .describe('A seat is skipped from now on, and ranks last.');

const finalScore = z
  .object({
    seat: seat.describe('Whose score this is.'),
    personalGoal: personalGoalSchema.describe('The personal goal that the seat held, from 1 to 12.'),
    score: breakdownSchema.describe('Where its points came from.'),
  })
  .meta({ title: 'FinalScore', description: "A seat's personal goal and points at the end." });

const shelvesScored = z
  .object({
    type: z.literal('ShelvesScored'),
    ending: endingSchema.describe('Why the match ended.'),
    scores: z.array(finalScore).describe('One for each seat.'),
  })
  .describe('The match ended, and the personal goals were shown.');

const openEvents = [tableSet, boardFilled, tilesTaken, tokenWon, lastRoundBegan, seatWithdrew, shelvesScored] as const;

export const eventSchema = z.discriminatedUnion('type', [
  ...openEvents,
  personalGoalDealt(personalGoalSchema.describe('The goal, from 1 to 12.')),
]);

export const seenEventSchema = z.discriminatedUnion('type', [
  ...openEvents,
  personalGoalDealt(
    personalGoalSchema.nullable().describe("The goal, from 1 to 12, or null when it is another seat's."),
  ),
]);

export type ShelfieEvent = z.infer<typeof eventSchema>;
export type ShelfieSeenEvent = z.infer<typeof seenEventSchema>;
