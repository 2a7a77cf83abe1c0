import { counted, itemAt, type Seat } from 'rollbook/engine';
import { enemiesOf, holdingAt, holdingsOf, joinedTo, MIN_ATTACKERS } from '../rules';
import type { Board, ConquestAction, ConquestView, Territory } from '../rules';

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

/** A click that has waited behind others places what is left, and attacks only what is still to be taken. */
export function stillMeant(
  action: ConquestAction,
  { board, players }: ConquestView,
  seat: Seat,
): ConquestAction | null {
  if (action.type === 'Reinforce') {
    const units = Math.min(action.units, itemAt(players, seat).reserve);
    return units > 0 ? { ...action, units } : null;
  }
  if (action.type !== 'Attack') return action;
  const units = Math.min(action.units, holdingAt(board, action.from).units);
  return units >= MIN_ATTACKERS && holdingAt(board, action.to).owner !== seat ? { ...action, units } : null;
}

export function warningOf({ type }: ConquestAction, { players }: ConquestView, seat: Seat): string | null {
  const { reserve } = itemAt(players, seat);
  if (reserve === 0 || (type !== 'FinishPlacing' && type !== 'Pass')) return null;
  return `You still have ${counted(reserve, 'unit')} to place. What stays in reserve defends nothing until your next turn.`;
}
