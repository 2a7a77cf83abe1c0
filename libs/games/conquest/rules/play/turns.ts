import { accept, itemAt, refuse, type Decision, type Seat, type Turn } from 'rollbook/engine';
import { holdingsOf } from '../board';
import { QUIET_ROUNDS_TO_PEACE, RULE_SET_CONTENT } from '../content';
import { evolve } from '../evolve';
import { missionVictory } from '../missions';
import type { Event } from '../schemas/events';
import { seatsInPlay, toAct, turnPosition, type State } from '../state';

export function finishPlacing(state: State, { seat }: Turn): Decision<Event> {
  if (state.currentSeat !== null) return refuse('PLACING_OVER', 'Placing is over. Pass to end your turn.');
  const finished: Event = { type: 'PlacingFinished', seat };
  return accept(finished, ...firstTurnIfAllPlaced(evolve(state, finished)));
}

export function pass(state: State, { seat }: Turn): Decision<Event> {
  return accept({ type: 'TurnPassed', seat }, afterTurnOf(state, seat));
}

export function resign(state: State, { seat }: Turn): Decision<Event> {
  if (state.departed.includes(seat)) return refuse('ALREADY_OUT', 'You are already out of this match.');
  const withdrew: Event = { type: 'PlayerWithdrew', seat };
  const after = evolve(state, withdrew);
  if (after.ending) return accept(withdrew);

  const victory = missionVictory(after);
  if (victory) return accept(withdrew, victory);
  if (state.currentSeat === null) return accept(withdrew, ...firstTurnIfAllPlaced(after));
  return state.currentSeat === seat ? accept(withdrew, afterTurnOf(after, seat)) : accept(withdrew);
}

/** How many more rounds must close with no attack to end the match. A round that has had one is not quiet. */
export function roundsToPeace(state: State): number {
  const closedRounds = Math.max(state.round - 1, 0);
  return state.lastBattleRound + QUIET_ROUNDS_TO_PEACE - closedRounds;
}

function firstTurnIfAllPlaced(state: State): Event[] {
  return toAct(state).length > 0 ? [] : [turnOf(state, itemAt(seatsInPlay(state, state.firstSeat), 0), 1)];
}

function afterTurnOf(state: State, seat: Seat): Event {
  const positionOf = (one: Seat) => turnPosition(one, state.firstSeat, state.players.length);
  const next = itemAt(seatsInPlay(state, seat + 1), 0);
  if (positionOf(next) > positionOf(seat)) return turnOf(state, next, state.round);
  if (roundsToPeace(state) > 1) return turnOf(state, next, state.round + 1);
  return { type: 'PeaceDeclared', rounds: QUIET_ROUNDS_TO_PEACE };
}

function turnOf(state: State, seat: Seat, round: number): Event {
  return { type: 'TurnOpened', seat, round, income: incomeOf(state, seat) };
}

function incomeOf(state: State, seat: Seat): number {
  const { income } = RULE_SET_CONTENT[state.rules];
  if (!income) return 0;
  return Math.max(income.least, Math.floor(holdingsOf(state.board, seat).length / income.territoriesPerUnit));
}
