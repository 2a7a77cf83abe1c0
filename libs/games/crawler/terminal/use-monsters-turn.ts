import { useEffect, useMemo, useState } from 'react';
import { framesOf, type CrawlerSeenEvent, type CrawlerView, type Frame } from '../rules';

const STEP_MS = 25;
const HIT_MS = 160;

/** The frame of the monsters' turn to show now, if one is being shown. It never delays a key: the next view ends it. */
export function useMonstersTurn({ room }: CrawlerView, events: readonly CrawlerSeenEvent[]): Frame | undefined {
  const frames = useMemo(() => {
    const last = events.at(-1);
    return last?.type === 'TurnEnded' ? framesOf(room, last.moves) : [];
  }, [room, events]);
  const [progress, setProgress] = useState({ frames, index: 0 });
  const index = progress.frames === frames ? progress.index : 0;
  const frame = frames[index];

  useEffect(() => {
    if (!frame) return;
    const timer = setTimeout(
      () => setProgress({ frames, index: index + 1 }),
      frame.move.hits.length > 0 ? HIT_MS : STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [frames, frame, index]);
  return frame;
}
