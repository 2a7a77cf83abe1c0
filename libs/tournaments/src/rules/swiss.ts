import blossom from 'edmonds-blossom-fixed';
import { itemAt, range } from 'rollbook/engine';
import { isActive, type Player, type Tournament } from './tournament';

export const MAX_ROUNDS = 32;

/**
 * A large field is paired in blocks of neighbours, since a matching takes cubic time. In a block of this size each
 * player has yet to meet at least half of it, so by Dirac's theorem all of it can be paired.
 */
const BLOCK = 2 * MAX_ROUNDS;

/** The costs of a pair. Each outweighs those below it, summed over a block. */
const THIRD_EXTRA_SEAT = 1e12;
const HALF_POINT_APART = 1e6;
const SAME_SEAT_WANTED = 1e4;
const PLACE_APART = 1;
const HIGHEST_COST = 1e13;

/** One with a single player is the bye. */
type Pair = readonly Player[];
/** Null stands for the bye. */
type Entrant = Player | null;
/** It yields after each matching, so that a server can do other work between them. */
type InSteps<Value> = Generator<void, Value>;

/** The next round's pairs, first seat first. Null when any would repeat a pair or a bye. */
export function* swissPairs({ players, round, settings }: Tournament): InSteps<Pair[] | null> {
  const seeded = seededOrder(players.filter(isActive));
  if (seeded.length < 2) return null;
  const field: Entrant[] = seeded.length % 2 === 0 ? seeded : [...seeded, null];
  const pairs: Pair[] = [];
  while (field.length > 0) {
    const block = field.splice(0, field.length < 2 * BLOCK ? field.length : BLOCK);
    const mates = yield* pairBlock(block, round + 1 < settings.length && block.length < 2 * (round + 2));
    if (!mates) return null;
    for (const [place, mate] of mates.entries()) {
      if (place < mate) pairs.push(bySeat([block[place] ?? [], block[mate] ?? []].flat(), round + pairs.length));
    }
  }
  return pairs;
}

/** By points. Among equals, the stronger half by rating alternates with the weaker, so that those meet. */
function seededOrder(players: readonly Player[]): Player[] {
  const scores = [...new Set(players.map(({ points }) => points))].sort((one, other) => other - one);
  return scores.flatMap((score) => {
    const group = players.filter(({ points }) => points === score).sort((one, other) => other.rating - one.rating);
    const half = Math.ceil(group.length / 2);
    return group.map((_, place) => itemAt(group, Math.floor(place / 2) + (place % 2) * half));
  });
}

/**
 * Each entrant's mate. In a field that has nearly all met, the best round may leave no way to pair the next, so with
 * `looksAhead` the rounds that differ from it in one pair are tried too.
 */
function* pairBlock(block: readonly Entrant[], looksAhead: boolean): InSteps<number[] | null> {
  const edges = range(block.length).flatMap((later) =>
    range(later).flatMap((earlier) => {
      const cost = costOf(block[earlier] ?? null, block[later] ?? null, later - earlier);
      return cost === null ? [] : [[earlier, later, HIGHEST_COST - cost] as const];
    }),
  );
  function* perfectMatching(isBarred: (one: number, other: number) => boolean): InSteps<number[] | null> {
    const mates = blossom(
      edges.filter(([one, other]) => !isBarred(one, other)),
      true,
    );
    yield;
    return mates.length === block.length && !mates.includes(-1) ? mates : null;
  }
  const roundAfter = (mates: readonly number[]) => perfectMatching((one, other) => mates[one] === other);

  const best = yield* perfectMatching(() => false);
  if (!best || !looksAhead || (yield* roundAfter(best))) return best;
  for (const parted of range(block.length).reverse()) {
    if (itemAt(best, parted) < parted) continue;
    const next = yield* perfectMatching((one, other) => one === parted && other === best[parted]);
    if (next && (yield* roundAfter(next))) return next;
  }
  return best;
}

/** Null for a pair that may not be. The bye counts as a player below all others. */
function costOf(one: Entrant, other: Entrant, placesApart: number): number | null {
  if (!one || one.history.some(({ met, result }) => (other ? met.includes(other.number) : result === 'BYE'))) {
    return null;
  }
  const halfPointsApart = 2 * (one.points - (other?.points ?? -1));
  const [first, second] = [one.firstSeats, other?.firstSeats ?? 0];
  const overdue = first * second > 0 ? Math.min(Math.abs(first), Math.abs(second)) : 0;
  return (
    HALF_POINT_APART * halfPointsApart ** 2 +
    (overdue > 1 ? THIRD_EXTRA_SEAT : overdue * SAME_SEAT_WANTED) +
    PLACE_APART * placesApart
  );
}

/** The first seat goes to the one who has had it less. Between equals it alternates down the tables. */
function bySeat(pair: Pair, table: number): Pair {
  return (table % 2 === 0 ? pair : pair.toReversed()).toSorted((one, other) => one.firstSeats - other.firstSeats);
}
