import { outcomeSchema, type Outcome } from '../game/outcome';
import { explainIssues } from '../issues';
import { areTeams } from './teams';

/** What stands for a stored outcome that is not sound. It counts for no rating and no high score. */
export const NO_RESULT: Outcome = { reason: 'RESULT_UNREADABLE', winners: [], ranks: [], scores: [] };

export function isSound(outcome: Outcome, seats: number): boolean {
  return outcome.reason !== NO_RESULT.reason && problemWith(outcome, seats) === null;
}

export function problemWith(outcome: unknown, seats: number): string | null {
  const { data, error } = outcomeSchema.safeParse(outcome);
  if (error) return `is not valid: ${explainIssues(error)}`;
  const short = (['ranks', 'scores'] as const).find((list) => data[list].length !== seats);
  if (short) return `gave ${data[short].length} ${short} for ${seats} seats`;
  if (data.teams && !areTeams(data.teams, seats)) return 'gave teams that do not hold each seat once';
  return areSeats(data.winners, seats) ? null : 'gave winners that are not different seats of the match';
}

export function areSeats(given: unknown, seats: number): boolean {
  return (
    Array.isArray(given) &&
    given.every((seat, index) => Number.isInteger(seat) && seat >= 0 && seat < seats && given.indexOf(seat) === index)
  );
}
