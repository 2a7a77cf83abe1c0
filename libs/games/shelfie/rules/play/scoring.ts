import { firstRanked, itemAt, ranksOf, sum, type Outcome, type Seat } from 'rollbook/engine';
import { z } from 'zod';
import { personalScore } from '../goals/personal-goals';
import { arrangementOf } from '../shelf/arrangement';
import { groupScore } from '../shelf/groups';
import { turnPosition, type ShelfieState } from './state';

export const FIRST_TO_FILL_POINTS = 1;

export const breakdownSchema = z
  .object({
    tokens: z.int().describe('Points for common goals.'),
    firstToFill: z.int().describe('1 for the first shelf to be filled, otherwise 0.'),
    personal: z.int().nullable().describe('Points for the personal goal, or null while it is secret from you.'),
    groups: z.int().describe('Points for groups of three or more.'),
    total: z.int().describe('The sum of the points that you can see.'),
  })
  .meta({ title: 'ScoreBreakdown', description: "Where a player's points come from." });

export type ScoreBreakdown = z.infer<typeof breakdownSchema>;

/** The personal goal is passed in, so that a score cannot count one that its reader may not know. */
export function breakdownOf(state: ShelfieState, seat: Seat, personalGoal: number | null): ScoreBreakdown {
  const player = itemAt(state.players, seat);
  const shelf = arrangementOf(player.shelf);
  const tokens = sum(player.tokens.map(({ points }) => points));
  const firstToFill = state.firstToFill === seat ? FIRST_TO_FILL_POINTS : 0;
  const personal = personalGoal === null ? null : personalScore(shelf, personalGoal);
  const groups = groupScore(shelf);
  return { tokens, firstToFill, personal, groups, total: tokens + firstToFill + (personal ?? 0) + groups };
}

export function finalScores(state: ShelfieState): { seat: Seat; personalGoal: number; score: ScoreBreakdown }[] {
  return state.players.map(({ personalGoal }, seat) => {
    if (personalGoal === null) throw new Error(`Seat ${seat} was never dealt a personal goal.`);
    return { seat, personalGoal, score: breakdownOf(state, seat, personalGoal) };
  });
}

/** Those who resigned share the last rank. A tie between others goes to the one latest in turn order. */
export function outcome(state: ShelfieState): Outcome | null {
  if (!state.ending) return null;
  const scores = finalScores(state).map(({ score }) => score.total);
  const ranks = ranksOf(
    state.players.map(({ resigned }, seat) =>
      resigned ? [0, 0, 0] : [1, itemAt(scores, seat), turnPosition(state, seat)],
    ),
  );
  return { reason: state.ending, winners: firstRanked(ranks), ranks, scores };
}
