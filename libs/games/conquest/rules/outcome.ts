import { ranksOf, type Outcome, type Seat } from 'rollbook/engine';
import { holdingsOf, unitsIn } from './board';
import type { State } from './state';

export function outcome(state: State): Outcome | null {
  if (!state.ending) return null;
  const { reason, winners } = state.ending;
  const scores = state.players.map((_, seat) => holdingsOf(state.board, seat).length);
  return { reason, winners, ranks: ranksIn(state, winners), scores };
}

/** The winners, then those still in by territories and units, then those who are out, the latest to go first. */
export function ranksIn({ players, board, departed }: State, winners: readonly Seat[]): number[] {
  return ranksOf(
    players.map(({ reserve }, seat) => {
      const holdings = holdingsOf(board, seat);
      return [Number(winners.includes(seat)), holdings.length, unitsIn(holdings) + reserve, departed.indexOf(seat)];
    }),
  );
}
