import { accept, counted, refuse, type Decision, type Refusal, type Turn } from 'rollbook/engine';
import { holdingAt, joinedTo } from '../board';
import { placeName, type Territory } from '../map/territories';
import type { ActionOf } from '../schemas/actions';
import type { Event } from '../schemas/events';
import { playerAt, type State } from '../state';

export function reinforce(state: State, { territory, units }: ActionOf<'Reinforce'>, { seat }: Turn): Decision<Event> {
  if (holdingAt(state.board, territory).owner !== seat) return notYours(territory);
  const { reserve } = playerAt(state, seat);
  if (units > reserve) return refuse('RESERVE_TOO_SMALL', `You have ${counted(reserve, 'unit')} in reserve.`);
  return accept({ type: 'Reinforced', seat, territory, units });
}

export function move({ board }: State, { from, to, units }: ActionOf<'Move'>, { seat }: Turn): Decision<Event> {
  const source = holdingAt(board, from);
  if (source.owner !== seat) return notYours(from);
  if (holdingAt(board, to).owner !== seat) return notYours(to);
  if (from === to) return refuse('SAME_TERRITORY', `Those units are in ${placeName(to)} already.`);
  if (!joinedTo(board, from).includes(to)) {
    return refuse('NOT_JOINED', `No chain of your territories joins ${placeName(from)} to ${placeName(to)}.`);
  }
  if (units >= source.units) {
    return refuse('TOO_FEW_UNITS', `${placeName(from)} has ${counted(source.units, 'unit')}, and one must stay.`);
  }
  return accept({ type: 'UnitsMoved', seat, from, to, units });
}

export function notYours(territory: Territory): Refusal {
  return refuse('NOT_YOUR_TERRITORY', `You do not hold ${placeName(territory)}.`);
}
