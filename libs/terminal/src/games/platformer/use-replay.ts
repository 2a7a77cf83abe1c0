import { msOf, platformer, play, tuningOf, type PlatformerView } from '@rollbook/platformer';
import { useEffect, useRef, useState } from 'react';
import type { Table } from '../../match/table';

/** A spectator who has fallen further behind skips ahead. */
const MOST_TICKS_BEHIND = 45;

/** Views arrive a few times a second. This plays the inputs between them, tick by tick. */
export function useReplay(view: PlatformerView, news: Table['news']): PlatformerView {
  const [shown, setShown] = useState(view);
  const latest = useRef(view);
  const due = useRef<PlatformerView[]>([]);

  useEffect(() => {
    due.current = [...due.current, ...ticksAfter(latest.current, news), view].slice(-MOST_TICKS_BEHIND);
    latest.current = view;
  }, [view, news]);

  const tickMs = msOf(1, tuningOf(view.rulesVersion).clock);
  useEffect(() => {
    const timer = setInterval(() => {
      const next = due.current.shift();
      if (next) setShown(next);
    }, tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return shown;
}

function ticksAfter(start: PlatformerView, news: Table['news']): PlatformerView[] {
  const event = platformer.schemas.seenEvent.safeParse(news[0]?.data).data;
  if (event?.type !== 'InputsPlayed' || event.fromTick !== start.tick) return [];
  let view = start;
  return event.inputs
    .flatMap(({ keys, ticks }) => Array.from({ length: ticks }, () => keys))
    .map((keys) => (view = { ...view, ...play(view, [{ keys, ticks: 1 }]).world }))
    .slice(0, -1);
}
