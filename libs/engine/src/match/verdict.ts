import type { Outcome } from '../game/outcome';
import { listed } from '../sentences';
import type { Seat, SeatNames } from '../viewer';
import type { AbortReason } from './events';
import { resultsOf, seatsWith, type Result } from './results';

/** "The match ended, won by Ann. Bob forfeited." */
export function describeOutcome(outcome: Outcome, forfeited: readonly Seat[], nameOf: SeatNames): string {
  const results = resultsOf(outcome, forfeited);
  const [won, drew, left] = (['WON', 'DREW', 'FORFEITED'] as const).map((result) =>
    listed(seatsWith(results, result).map(nameOf)),
  );
  const how = won ? `, won by ${won}` : drew ? ` in a draw between ${drew}` : '';
  return `The match ended${how}.${left ? ` ${left} forfeited.` : ''}`;
}

export function describeAbort(reason: AbortReason, forfeited: readonly Seat[], nameOf: SeatNames): string {
  const names = listed(forfeited.map(nameOf));
  switch (reason) {
    case 'ADMIN':
      return 'An admin aborted the match.';
    case 'ABANDONED':
      return `The match was abandoned, and so aborted. ${names} forfeited.`;
    case 'NO_SHOW':
      return `The match was aborted, as ${names} never moved. No rating changes.`;
  }
}

/** An ended match, as the API gives it to one viewer. */
interface Ended {
  readonly status: string;
  readonly seat?: Seat | null;
  readonly seats: readonly { readonly result?: Result | null }[];
}

const OWN_HEADLINES = { WON: 'You won', DREW: 'You drew', FORFEITED: 'You forfeited' };

/** What a screen says first about an ended match. */
export function headlineOf({ status, seat, seats }: Ended, nameOf: SeatNames): string {
  if (status === 'ABORTED') return 'The match was aborted';
  const own = seat == null ? null : seats[seat]?.result;
  if (own && own !== 'LOST') return OWN_HEADLINES[own];
  const [winner] = seatsWith(seats, 'WON');
  if (winner !== undefined) return `${nameOf(winner)} won`;
  if (seats.length === 1) return 'Game over';
  if (own) return 'You lost';
  const drew = seatsWith(seats, 'DREW');
  return drew.length > 0 ? `${listed(drew.map(nameOf))} drew` : 'Nobody won';
}
