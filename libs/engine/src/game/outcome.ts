import { z } from 'zod';
import { range } from '../lists';
import type { Seat } from '../viewer';

export const outcomeSchema = z.object({
  reason: z.string().describe('Why the match ended, as a code such as RESIGNATION.'),
  winners: z.array(z.int()).describe('The seats that won; none when a solo match is lost.'),
  ranks: z.array(z.int()).describe('By seat: 1 is the best, and tied seats share a rank.'),
  scores: z.array(z.number()).describe("By seat, in the game's own measure."),
  teams: z
    .array(z.array(z.int()))
    .optional()
    .describe('The seats of each side, if there are partners. A game gives it only for sides that were secret.'),
});

export type Outcome = z.infer<typeof outcomeSchema>;

/** Ranks seats by their standings, which are compared number by number, higher first. */
export function ranksOf(standings: readonly (readonly number[])[]): number[] {
  return standings.map((standing) => 1 + standings.filter((rival) => beats(rival, standing)).length);
}

function beats(one: readonly number[], other: readonly number[]): boolean {
  const difference = one.map((value, index) => value - (other[index] ?? 0)).find((value) => value !== 0);
  return difference !== undefined && difference > 0;
}

export function firstRanked(ranks: readonly number[]): Seat[] {
  return range(ranks.length).filter((seat) => ranks[seat] === 1);
}

/** The highest score wins. */
export function outcomeByScore(reason: string, scores: readonly number[]): Outcome {
  const ranks = ranksOf(scores.map((score) => [score]));
  return { reason, winners: firstRanked(ranks), ranks, scores: [...scores] };
}
