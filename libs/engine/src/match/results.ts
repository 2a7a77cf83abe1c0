import { firstRanked, ranksOf, type Outcome } from '../game/outcome';
import type { Seat } from '../viewer';
import { isSound, NO_RESULT } from './checked-results';
import type { Match } from './match';

export type Result = 'WON' | 'DREW' | 'LOST' | 'FORFEITED';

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

/** By seat. A match that was aborted gives a result only to those who forfeited it, and one in play to nobody. */
export function resultsIn({
  terms,
  outcome,
  forfeited,
}: Pick<Match, 'terms' | 'outcome' | 'forfeited'>): Partial<SeatResult>[] {
  if (outcome && outcome.reason !== NO_RESULT.reason) return resultsOf(outcome, forfeited);
  return terms.seats.map((_, seat) => (forfeited.includes(seat) ? { result: 'FORFEITED' } : {}));
}

/** A stored outcome as it is shown: with the forfeits last, and with a rank and a score for each seat in any case. */
export function shownOutcome(outcome: Outcome, forfeited: readonly Seat[], seats: number): Outcome {
  if (isSound(outcome, seats)) return withForfeits(outcome, forfeited);
  return { ...NO_RESULT, ranks: new Array<number>(seats).fill(1), scores: new Array<number>(seats).fill(0) };
}

export function seatsWith(results: readonly { readonly result?: Result | null }[], wanted: Result): Seat[] {
  return results.flatMap(({ result }, seat) => (result === wanted ? seat : []));
}
