import type { Seat } from '../viewer';
import { banksAt, type Clock } from './clock';
import type { Cause } from './commands';
import type { Terms } from './events';
import { tableRulesOf } from './table-rules';

/**
 * The match before a player's last action. It is folded from the log like all else, so a takeback's event holds no
 * state: it tells no secret, and any build can follow it.
 */
export interface TakebackPoint<State = unknown> {
  readonly seat: Seat;
  readonly version: number;
  readonly state: State;
  readonly banks: readonly number[];
}

/** The parts of a match that takebacks need. */
interface Rewindable<State> {
  readonly terms: Terms;
  readonly version: number;
  readonly state: State;
  readonly clock: Clock;
  readonly takebackPoints: readonly TakebackPoint<State>[];
}

export function allowsTakebacks(terms: Terms): boolean {
  return !terms.rated && terms.seats.length > 1 && terms.tournament === undefined && tableRulesOf(terms).hasOffers;
}

/** The points to which the match can go back once a command has begun. */
export function pointsAfter<State>(
  match: Rewindable<State>,
  cause: Cause,
  at: number,
): readonly TakebackPoint<State>[] {
  const { command, rolls, drew } = cause;
  const { takebackPoints, version, state, clock } = match;
  // What the house does has counterparts outside the match, such as the other half of a trade.
  if (rolls.length > 0 || drew || command.type === 'ActForHouse') return [];
  if (command.type !== 'Act' || command.by !== 'PLAYER' || !allowsTakebacks(match.terms)) return takebackPoints;
  const points = takebackPoints.filter(({ seat }) => seat !== command.seat);
  points.push({ seat: command.seat, version, state, banks: banksAt(clock, at) });
  return points;
}

export function takebackPointOf<State>(match: Rewindable<State>, seat: Seat): TakebackPoint<State> | undefined {
  return match.takebackPoints.find((point) => point.seat === seat);
}
