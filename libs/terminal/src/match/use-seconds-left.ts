import { useCallback, useSyncExternalStore } from 'react';

/** Whole seconds until a moment, counting down, or null when there is none. */
export function useSecondsLeft(moment: string | null | undefined): number | null {
  const tick = useCallback(
    (changed: () => void) => {
      const timer = moment ? setInterval(changed, 250) : undefined;
      return () => clearInterval(timer);
    },
    [moment],
  );
  return useSyncExternalStore(tick, () =>
    moment ? Math.max(0, Math.ceil((Date.parse(moment) - Date.now()) / 1000)) : null,
  );
}
