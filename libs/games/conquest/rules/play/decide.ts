import { refuse, type Decision, type Turn } from 'rollbook/engine';
import type { Action } from '../schemas/actions';
import type { Event } from '../schemas/events';
import type { State } from '../state';
import { attack } from './attack';
import { trade } from './trade';
import { move, reinforce } from './troops';
import { finishPlacing, pass } from './turns';

export function decide(state: State, action: Action, turn: Turn): Decision<Event> {
  if (action.type === 'Reinforce') return reinforce(state, action, turn);
  if (action.type === 'FinishPlacing') return finishPlacing(state, turn);
  if (state.currentSeat === null) {
    return refuse('STILL_PLACING', 'Until all have placed, you can only reinforce or finish placing.');
  }
  switch (action.type) {
    case 'Move':
      return move(state, action, turn);
    case 'Attack':
      return attack(state, action, turn);
    case 'Trade':
      return trade(state, action, turn);
    case 'Pass':
      return pass(state, turn);
  }
}
