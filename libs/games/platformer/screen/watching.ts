import { useEffect, useEffectEvent, useState } from 'react';
import { keysByTick, msOf, play, TUNING, type Batch, type Key, type PlatformerView } from '../rules';

type Stretch = Pick<Batch, 'fromTick' | 'inputs'>;

const MOST_SECONDS_BEHIND = 2;

function keysAt(tick: number, stretches: readonly Stretch[]): Key[] | undefined {
  const stretch = stretches.findLast(({ fromTick }) => fromTick <= tick);
  return stretch && keysByTick(stretch.inputs)[tick - stretch.fromTick];
}

/** The run a tick nearer to `latest`. It jumps there if it is far behind, at a door, or lacks the inputs. */
export function tickToward(
  latest: PlatformerView,
  shown: PlatformerView,
  stretches: readonly Stretch[],
): PlatformerView {
  const behind = latest.tick - shown.tick;
  const keys = keysAt(shown.tick, stretches);
  const mostBehind = MOST_SECONDS_BEHIND * TUNING.clock.ticksPerSecond;
  if (!keys || behind <= 1 || behind > mostBehind) return latest;
  const { world, halt } = play(shown, [{ keys, ticks: 1 }]);
  return halt ? latest : { ...shown, ...world };
}

/** A spectator gets three views a second. Playing their inputs again, a little late, fills in the ticks between. */
export function useWatchedRun(latest: PlatformerView, stretches: readonly Stretch[]): PlatformerView {
  const [shown, setShown] = useState(latest);
  const advance = useEffectEvent(() => setShown((now) => tickToward(latest, now, stretches)));
  const caughtUp = shown === latest;

  useEffect(() => {
    if (caughtUp) return;
    let playedUntil: number | undefined;
    let request = requestAnimationFrame(function draw(now) {
      // A hidden tab gets no frames, and must not make up for all of them.
      playedUntil = Math.max(playedUntil ?? now, now - MOST_SECONDS_BEHIND * 1000);
      for (; playedUntil <= now; playedUntil += msOf(1)) advance();
      request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [caughtUp]);

  return shown;
}
