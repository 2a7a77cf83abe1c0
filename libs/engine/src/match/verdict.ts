import type { Outcome } from '../game/outcome';
import { listed } from '../sentences';
import type { Seat, SeatNames } from '../viewer';
import type { AbortReason } from './events';
import { resultsOf, seatsWith, type Result } from './results';
import { teamName } from './teams';

/** "The match ended, won by Ann. Bob forfeited." */
export function describeOutcome(outcome: Outcome, forfeited: readonly Seat[], nameOf: SeatNames): string {
  const results = resultsOf(outcome, forfeited);
  const names = (seats: readonly Seat[]) => listed(seats.map(nameOf));
  const sides = (seats: readonly Seat[]) =>
    outcome.teams?.flatMap((team, index) => {
      const members = names(team.filter((seat) => seats.includes(seat)));
      return members ? `${teamName(index).toLowerCase()} (${members})` : [];
    }) ?? seats.map(nameOf);
  const [won, drew] = (['WON', 'DREW'] as const).map((result) => listed(sides(seatsWith(results, result))));
  const left = names(seatsWith(results, 'FORFEITED'));
  const how = won ? `, won by ${won}` : drew ? ` in a draw between ${drew}` : '';
  return `The match ended${how}.${left ? ` ${left} forfeited.` : ''}`;
}

interface Aborted {
  readonly reason: AbortReason;
  readonly forfeited: readonly Seat[];
  readonly resigned?: readonly Seat[];
}

export function describeAbort({ reason, forfeited, resigned = [] }: Aborted, nameOf: SeatNames): string {
  const names = (seats: readonly Seat[]) => listed(seats.map(nameOf));
  switch (reason) {
    case 'ADMIN':
      return 'An admin aborted the match.';
    case 'ABANDONED':
      return `The match was abandoned, and so aborted. ${names(forfeited)} forfeited.`;
    case 'NO_SHOW': {
      const absent = names(forfeited.filter((seat) => !resigned.includes(seat)));
      const exception = resigned.length > 0 ? `, except for ${names(resigned)}, who had resigned` : '';
      return `The match was aborted, as ${absent} never moved. No rating changes${exception}.`;
    }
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
  const winners = seatsWith(seats, 'WON');
  if (own === 'WON' && winners.length > 1) return 'Your team won';
  if (own && own !== 'LOST') return OWN_HEADLINES[own];
  if (winners.length > 0) return `${listed(winners.map(nameOf))} won`;
  if (seats.length === 1) return 'Game over';
  if (own) return 'You lost';
  const drew = seatsWith(seats, 'DREW');
  return drew.length > 0 ? `${listed(drew.map(nameOf))} drew` : 'Nobody won';
}
