import type { GameOf, Tagged } from '../game/game';
import { GameFault } from '../game/game-fault';
import { outcomeSchema, type Outcome } from '../game/outcome';
import { explainIssues } from '../issues';
import type { Seat } from '../viewer';
import type { Match } from './match';
import { areTeams } from './teams';

// A game's outcome and seats go into the engine's own events, which timers, lists and ratings read, so they are checked
// first.

export function checkedOutcome<State>(game: GameOf<State, Tagged>, { state, terms }: Match<State>): Outcome | null {
  const given = game.outcome(state);
  if (!given) return null;
  const problem = problemWith(given, terms.seats.length);
  if (problem !== null) throw new GameFault(game.id, 'outcome', problem);
  return outcomeSchema.parse(given);
}

export function checkedToAct<State>(game: GameOf<State, Tagged>, match: Match<State>): readonly Seat[] {
  const toAct = checkedSeats(game.id, 'toAct', game.toAct(match.state), match);
  // Only the house can move a match on in which no seat may act.
  if (toAct.length > 0 || game.house) return toAct;
  throw new GameFault(game.id, 'toAct', 'gave no seat, though there is no outcome');
}

const MAX_TIME_LIMIT = 365 * 24 * 3600;

export function checkedTimeLimit<State>(game: GameOf<State, Tagged>, { state }: Match<State>): number | null {
  const seconds = game.timeLimit?.(state) ?? null;
  if (seconds === null || (Number.isFinite(seconds) && seconds > 0 && seconds <= MAX_TIME_LIMIT)) return seconds;
  throw new GameFault(game.id, 'timeLimit', 'gave neither null nor a number of seconds above 0 and within a year');
}

export function checkedSeats(game: string, part: string, given: readonly Seat[], { terms }: Match): readonly Seat[] {
  if (areSeats(given, terms.seats.length)) return given;
  throw new GameFault(game, part, `gave no list of different seats from 0 to ${terms.seats.length - 1}`);
}

/** What stands for a stored outcome that is not sound. It counts for no rating and no high score. */
export const NO_RESULT: Outcome = { reason: 'RESULT_UNREADABLE', winners: [], ranks: [], scores: [] };

export function isSound(outcome: Outcome, seats: number): boolean {
  return outcome.reason !== NO_RESULT.reason && problemWith(outcome, seats) === null;
}

function problemWith(outcome: unknown, seats: number): string | null {
  const { data, error } = outcomeSchema.safeParse(outcome);
  if (error) return `is not valid: ${explainIssues(error)}`;
  const short = (['ranks', 'scores'] as const).find((list) => data[list].length !== seats);
  if (short) return `gave ${data[short].length} ${short} for ${seats} seats`;
  if (data.teams && !areTeams(data.teams, seats)) return 'gave teams that do not hold each seat once';
  return areSeats(data.winners, seats) ? null : 'gave winners that are not different seats of the match';
}

function areSeats(given: unknown, seats: number): boolean {
  return (
    Array.isArray(given) &&
    given.every((seat, index) => Number.isInteger(seat) && seat >= 0 && seat < seats && given.indexOf(seat) === index)
  );
}
