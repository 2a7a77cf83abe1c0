import { enemiesOf, holdingAt, holdingsOf, joinedTo, type Board, type Territory } from '@rollbook/conquest';
import type { Seat } from '@rollbook/engine';

export type Mode = 'Place' | 'Attack' | 'Move' | 'Cards';

/** What the player has pointed at so far. */
export interface Plan {
  readonly mode: Mode;
  readonly from?: Territory;
  readonly to?: Territory;
}

const namesOf = (holdings: Board) => holdings.map(({ territory }) => territory);

export function targetsOf(board: Board, { mode, from }: Plan): Territory[] {
  if (!from || holdingAt(board, from).units < 2) return [];
  if (mode === 'Attack') return namesOf(enemiesOf(board, from));
  return mode === 'Move' ? joinedTo(board, from).filter((territory) => territory !== from) : [];
}

/** Where the mode's action can begin. */
export function sourcesOf(board: Board, seat: Seat, mode: Mode): Territory[] {
  const own = namesOf(holdingsOf(board, seat));
  return mode === 'Place' ? own : own.filter((from) => targetsOf(board, { mode, from }).length > 0);
}

/** Drops what the board no longer allows. After a capture the target stays, so that more units can follow. */
export function stillPossible(board: Board, seat: Seat, plan: Plan): Plan {
  const { mode, from, to } = plan;
  if (!from) return plan;
  const { owner, units } = holdingAt(board, from);
  if (owner !== seat || units < 2) return { mode };
  const follows = to && holdingAt(board, to).owner === seat;
  return follows || targetsOf(board, plan).length > 0 ? plan : { mode };
}

/** A click picks a target, lets go of the source, or picks another source. */
export function afterPicking(board: Board, plan: Plan, territory: Territory): Plan {
  const { mode, from } = plan;
  if (territory === from) return { mode };
  return targetsOf(board, plan).includes(territory) ? { mode, from, to: territory } : { mode, from: territory };
}
