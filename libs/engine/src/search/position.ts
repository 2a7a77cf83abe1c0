import type { Outcome } from '../game/outcome';
import type { Seat } from '../viewer';

/** What a match is worth to each seat, from 0 (lost) to 1 (won). */
export type Rewards = readonly number[];

/** One imagined match, which a search plays on and then throws away. */
export interface Position<Action> {
  /** The seat that acts next. */
  seat(): Seat;
  actions(): readonly Action[];
  /** Gives false if the other seats do not learn which action it was. */
  play(action: Action): boolean;
  /** Gives false if there is no action. */
  playAtRandom(): boolean;
  /** Null while the match goes on. */
  result(): Rewards | null;
  /** Null where only playing on can tell. */
  estimate(): Rewards | null;
}

/** First place is worth 1 and last place 0. A draw of all is worth a half. */
export function rewardsOf({ ranks, winners }: Pick<Outcome, 'ranks' | 'winners'>): Rewards {
  if (ranks.length === 1) return [winners.length];
  const last = Math.max(...ranks);
  return ranks.map((rank) => (last === 1 ? 0.5 : (last - rank) / (last - 1)));
}
