import { serverClockOffset } from 'rollbook/client';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { useShell } from '../session/shell';

/** Whole seconds until a moment of the server's, counting down, or null when there is none. */
export function useSecondsLeft(moment: string | null | undefined): number | null {
  const offset = useServerClockOffset(Boolean(moment));
  const tick = useCallback(
    (changed: () => void) => {
      const timer = moment ? setInterval(changed, 250) : undefined;
      return () => clearInterval(timer);
    },
    [moment],
  );
  return useSyncExternalStore(tick, () =>
    moment ? Math.max(0, Math.ceil((Date.parse(moment) - offset - Date.now()) / 1000)) : null,
  );
}

function useServerClockOffset(wanted: boolean): number {
  const { client } = useShell();
  const [offset, setOffset] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    // Without an answer, this computer's clock is the best guess.
    if (wanted) serverClockOffset(client, leaving.signal).then(setOffset, () => undefined);
    return () => leaving.abort();
  }, [client, wanted]);
  return offset;
}
