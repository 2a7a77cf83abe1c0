import { firstRanked, ranksOf, type Outcome } from '../game/outcome';
import { listed } from '../sentences';
import type { Seat, SeatNames } from '../viewer';
import type { AbortReason } from './events';

export const RESULTS = ['WON', 'DREW', 'LOST', 'FORFEITED'] as const;
export type Result = (typeof RESULTS)[number];

export interface SeatResult {
  /** 1 is the best, and tied seats share a place. */
  readonly place: number;
  readonly result: Result;
}

type Ranking = Pick<Outcome, 'winners' | 'ranks'>;

/**
 * By seat, for a match of any version. Those who forfeited share the last place, however well their stand-ins played,
 * and a shared first place is a draw. A solo match has no rival to forfeit to, so it is only won or lost.
 */
export function resultsOf({ winners, ranks }: Ranking, forfeited: readonly Seat[]): SeatResult[] {
  if (ranks.length === 1) return [{ place: 1, result: winners.length > 0 ? 'WON' : 'LOST' }];
  const places = ranksOf(ranks.map((rank, seat) => (forfeited.includes(seat) ? [0, 0] : [1, -rank])));
  const nobodyWon = winners.length === 0 && forfeited.length === 0;
  const first = firstRanked(places).length > 1 ? 'DREW' : nobodyWon ? 'LOST' : 'WON';
  return places.map((place, seat) => ({
    place,
    result: forfeited.includes(seat) ? 'FORFEITED' : place === 1 ? first : 'LOST',
  }));
}

/** The outcome with the winners and ranks that `resultsOf` gives. Applying it again changes nothing. */
export function withForfeits(outcome: Outcome, forfeited: readonly Seat[]): Outcome {
  if (forfeited.length === 0 || outcome.ranks.length === 1) return outcome;
  const ranks = resultsOf(outcome, forfeited).map(({ place }) => place);
  return { ...outcome, ranks, winners: firstRanked(ranks).filter((seat) => !forfeited.includes(seat)) };
}

export function seatsWith(results: readonly SeatResult[], wanted: Result): Seat[] {
  return results.flatMap(({ result }, seat) => (result === wanted ? seat : []));
}

/** "The match ended, won by Ann. Bob forfeited." */
export function describeOutcome(outcome: Ranking, forfeited: readonly Seat[], nameOf: SeatNames): string {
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
