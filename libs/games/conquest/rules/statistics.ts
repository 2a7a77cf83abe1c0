import { meanOf, range, sum, type SimulatedMatch } from 'rollbook/engine';
import type { Event } from './schemas/events';
import { turnPosition, type State } from './state';

export function statistics(matches: Iterable<SimulatedMatch<State, Event>>): Record<string, unknown> {
  const winningPositions: number[] = [];
  const rounds: number[] = [];
  const actions: number[] = [];
  const endings: Record<string, number> = {};
  let seats = 0;
  let endedInFirstTurn = 0;

  for (const { state, outcome, actions: played } of matches) {
    seats = state.players.length;
    // Several winners have drawn.
    const winners = outcome.winners.length === 1 ? outcome.winners : [];
    winningPositions.push(...winners.map((seat) => turnPosition(seat, state.firstSeat, seats)));
    rounds.push(state.round);
    actions.push(played);
    endings[outcome.reason] = (endings[outcome.reason] ?? 0) + 1;
    endedInFirstTurn += Number(state.turn === 1);
  }

  const winsByTurnPosition = range(seats).map((position) => winningPositions.filter((won) => won === position).length);
  return {
    winsByTurnPosition,
    winRateByTurnPosition: winsByTurnPosition.map((wins) => meanOf(wins, rounds.length)),
    rounds: spreadOf(rounds),
    actionsPerMatch: spreadOf(actions),
    endings,
    endedInFirstTurn,
  };
}

function spreadOf(values: readonly number[]) {
  const sorted = values.toSorted((one, other) => one - other);
  return {
    mean: meanOf(sum(values), values.length),
    median: sorted[Math.floor(sorted.length / 2)] ?? 0,
    max: sorted.at(-1) ?? 0,
  };
}
