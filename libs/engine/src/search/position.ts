import type { Outcome } from '../game/outcome';
import { sum } from '../lists';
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

const TYPICAL_SCORE = 10;

/** First place is worth 1, last place 0, and a draw of all a half. With no rival, a win counts, and then the score. */
export function rewardsOf({ ranks, winners, scores, teams }: Outcome): Rewards {
  if (ranks.length === 1 || teams?.length === 1) {
    const score = sum(scores);
    const squeezed = score / (Math.abs(score) + TYPICAL_SCORE);
    return ranks.map(() => (winners.length > 0 ? 0.75 : 0.25) + squeezed / 4);
  }
  const last = Math.max(...ranks);
  return ranks.map((rank) => (last === 1 ? 0.5 : (last - rank) / (last - 1)));
}
