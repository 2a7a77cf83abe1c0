import type { GameOf, Tagged } from '../game/game';
import { GameFault } from '../game/game-fault';
import { outcomeSchema, type Outcome } from '../game/outcome';
import type { Seat } from '../viewer';
import type { Match } from './match';
import { areSeats, problemWith } from './sound-outcome';

// These go into the engine's own events, which timers, lists and ratings read, so they are checked first.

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
