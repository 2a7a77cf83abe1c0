import { firstRanked, ranksOf, type Outcome } from '../game/outcome';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import type { Terms } from './events';
import { isSound, NO_RESULT } from './sound-outcome';
import { sidesOf } from './teams';

export type Result = 'WON' | 'DREW' | 'LOST' | 'FORFEITED';

export interface SeatResult {
  /** 1 is the best, and tied seats share a place. */
  readonly place: number;
  readonly result: Result;
}

/** The parts of a match that its results follow from. */
interface Standing {
  readonly terms: Terms;
  readonly outcome: Outcome | null;
  readonly forfeited: readonly Seat[];
}

type Ranking = Pick<Outcome, 'winners' | 'ranks' | 'teams'>;

/**
 * By seat, for a match of any version. Sides are ranked by their best seats, and a first place that sides share is a
 * draw. Those who forfeited share the last place, however well their stand-ins or partners played. A solo match has no
 * rival to forfeit to, so it is only won or lost.
 */
export function resultsOf({ winners, ranks, teams }: Ranking, forfeited: readonly Seat[]): SeatResult[] {
  if (ranks.length === 1) return [{ place: 1, result: winners.length > 0 ? 'WON' : 'LOST' }];
  const sides = sidesOf(teams, ranks.length);
  const stayed = sides.map((side) => side.filter((seat) => !forfeited.includes(seat))).filter(({ length }) => length);
  const places = ranksOf(stayed.map((side) => [-Math.min(...side.map((seat) => itemAt(ranks, seat)))]));
  const nobodyWon = winners.length === 0 && stayed.length === sides.length;
  const first = firstRanked(places).length > 1 ? 'DREW' : nobodyWon ? 'LOST' : 'WON';
  return ranks.map((_, seat) => {
    const place = places[stayed.findIndex((side) => side.includes(seat))];
    if (place === undefined) return { place: stayed.length + 1, result: 'FORFEITED' };
    return { place, result: place === 1 ? first : 'LOST' };
  });
}

/** The outcome with the winners and ranks that `resultsOf` gives. Applying it again changes nothing. */
export function withForfeits(outcome: Outcome, forfeited: readonly Seat[]): Outcome {
  if ((forfeited.length === 0 && !outcome.teams) || outcome.ranks.length === 1) return outcome;
  const results = resultsOf(outcome, forfeited);
  const winners = [...seatsWith(results, 'WON'), ...seatsWith(results, 'DREW')];
  return { ...outcome, ranks: results.map(({ place }) => place), winners };
}

/** By seat. A match that was aborted gives a result only to those who forfeited it, and one in play to nobody. */
export function resultsIn({ terms, outcome, forfeited }: Standing): Partial<SeatResult>[] {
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
