import type { Outcome } from 'rollbook/engine';
import type { Ending } from '../content/vocabulary';
import { xpToReach } from './player';
import type { CrawlerState } from './state';

/** The least that a victory scores, and more than anything else does. */
const VICTORY_SCORE = 100_000;

export function endingOf({ player, victoryLevel, victoryGold, retired }: CrawlerState): Ending | null {
  if (player.hp === 0) return 'DEATH';
  if (player.level >= victoryLevel) return 'LEVEL_VICTORY';
  if (player.gold >= victoryGold) return 'GOLD_VICTORY';
  return retired ? 'RESIGNATION' : null;
}

function isVictory(ending: Ending | null): boolean {
  return ending === 'LEVEL_VICTORY' || ending === 'GOLD_VICTORY';
}

/** Victories come first, the fewer turns the better. Other matches go by how near they came to either victory. */
export function scoreOf(state: CrawlerState): number {
  if (isVictory(endingOf(state))) return VICTORY_SCORE + Math.max(0, VICTORY_SCORE - state.turn);
  const { level, xp, gold } = state.player;
  const share = (owned: number, needed: number) => Math.floor((VICTORY_SCORE * owned) / needed);
  return Math.max(share(xpToReach(level) + xp, xpToReach(state.victoryLevel)), share(gold, state.victoryGold));
}

export function outcomeOf(state: CrawlerState): Outcome | null {
  const ending = endingOf(state);
  return ending && { reason: ending, winners: isVictory(ending) ? [0] : [], ranks: [1], scores: [scoreOf(state)] };
}
