import { sum } from 'rollbook/engine';
import { useMedia } from 'rollbook/react';
import { useEffect, useMemo, useState } from 'react';
import { framesOf, type CrawlerSeenEvent, type CrawlerView } from '../rules';

const BLOW_MS = 400;
const SLOWEST_STEP_MS = 100;
const ALL_STEPS_MS = 800;

export interface Told {
  readonly version: number;
  readonly event: CrawlerSeenEvent;
}

/** Plays the monsters' turn move by move, if `latest` ended a turn. The player's next action cuts it short. */
export function useMonstersTurn(view: CrawlerView, latest: Told | undefined) {
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const frames = useMemo(
    () => (latest?.event.type === 'TurnEnded' && !still ? framesOf(view.room, latest.event.moves) : []),
    [latest, still, view.room],
  );
  const [progress, setProgress] = useState({ version: 0, played: 0 });
  const version = latest?.version ?? 0;
  const played = progress.version === version ? progress.played : 0;
  const frame = frames[played];
  const stepMs = Math.min(SLOWEST_STEP_MS, ALL_STEPS_MS / frames.length);
  const pauseMs = frame && (frame.move.hits.length > 0 ? BLOW_MS : stepMs);

  useEffect(() => {
    if (pauseMs === undefined) return undefined;
    const timer = setTimeout(() => setProgress({ version, played: played + 1 }), pauseMs);
    return () => clearTimeout(timer);
  }, [version, played, pauseMs]);

  const hitsIn = (from: number, to?: number) => frames.slice(from, to).flatMap(({ move }) => move.hits);
  const hp = Math.min(view.player.maxHp, view.player.hp + sum(hitsIn(played + 1)));
  return {
    playing: frame !== undefined,
    /** The view as it was at this moment of the turn. */
    shown: frame ? { ...view, room: frame.room, player: { ...view.player, hp } } : view,
    /** The damage of each blow so far. */
    blows: hitsIn(0, played + 1),
    attacker: frame?.move.hits.length ? frame.move.monster : null,
  };
}
