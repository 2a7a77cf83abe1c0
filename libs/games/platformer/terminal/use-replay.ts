import { useEffect, useRef, useState } from 'react';
import { framesOf, msOf, type PlatformerEvent, type PlatformerView } from '../rules';

/** A spectator who has fallen further behind skips ahead. */
const MOST_TICKS_BEHIND = 45;

/** Views arrive a few times a second. This plays the inputs between them, tick by tick. */
export function useReplay(view: PlatformerView, events: readonly PlatformerEvent[]): PlatformerView {
  const [shown, setShown] = useState(view);
  const latest = useRef(view);
  const due = useRef<PlatformerView[]>([]);

  useEffect(() => {
    due.current = [...due.current, ...framesOf(latest.current, events[0]).slice(0, -1), view].slice(-MOST_TICKS_BEHIND);
    latest.current = view;
  }, [view, events]);

  useEffect(() => {
    const timer = setInterval(() => {
      const next = due.current.shift();
      if (next) setShown(next);
    }, msOf(1));
    return () => clearInterval(timer);
  }, []);
  return shown;
}
