import { itemAt, updateAt, type Seat } from 'rollbook/engine';
import { NEIGHBOURS } from './map/borders';
import { indexOf, type Territory } from './map/territories';
import type { Holding } from './schemas/pieces';

/** One holding for each of `TERRITORIES`, in that order. */
export type Board = readonly Holding[];

export function holdingAt(board: Board, territory: Territory): Holding {
  return itemAt(board, indexOf(territory));
}

export function holdingsOf(board: Board, seat: Seat): Holding[] {
  // A server freezes states, and V8's filter is several times slower on a frozen array.
  return [...board].filter(({ owner }) => owner === seat);
}

export function unitsIn(holdings: readonly Holding[]): number {
  return holdings.reduce((total, { units }) => total + units, 0);
}

export function withUnitsAdded(board: Board, territory: Territory, added: number): Board {
  if (added === 0) return board;
  return updateAt(board, indexOf(territory), ({ owner, units }) => ({ territory, owner, units: units + added }));
}

/** The bordering territories of other owners: where an attack from here can go. */
export function enemiesOf(board: Board, territory: Territory): Holding[] {
  const { owner } = holdingAt(board, territory);
  return NEIGHBOURS[territory].map((neighbour) => holdingAt(board, neighbour)).filter((other) => other.owner !== owner);
}

/** The territory, then all that are joined to it through its owner's territories: where its units can move. */
export function joinedTo(board: Board, territory: Territory): Territory[] {
  const { owner } = holdingAt(board, territory);
  const reached = new Set([territory]);
  // A set's iterator goes on to what is added during the loop.
  for (const next of reached) {
    for (const neighbour of NEIGHBOURS[next]) if (holdingAt(board, neighbour).owner === owner) reached.add(neighbour);
  }
  return [...reached];
}

/** A seat's holdings, in groups within which its units can move. */
export function realmsOf(board: Board, seat: Seat): Holding[][] {
  const unvisited = new Set(holdingsOf(board, seat).map(({ territory }) => territory));
  const realms: Holding[][] = [];
  for (const start of unvisited) {
    const joined = joinedTo(board, start);
    for (const territory of joined) unvisited.delete(territory);
    realms.push(joined.map((territory) => holdingAt(board, territory)));
  }
  return realms;
}
