import { useEffect, useSyncExternalStore } from 'react';

interface Unseen {
  readonly count: number;
  /** Changes with each update of the inbox. */
  readonly version: unknown;
}

const NONE: Unseen = { count: 0, version: null };
const listeners = new Set<() => void>();
let unseen = NONE;

function publish(latest: Unseen): void {
  unseen = latest;
  for (const listener of listeners) listener();
}

function listen(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What the page's one subscription to the inbox has heard, for the parts that lie outside its component. */
export function useUnseen(): Unseen {
  return useSyncExternalStore(
    listen,
    () => unseen,
    () => NONE,
  );
}

export function usePublishUnseen(count: number, version: unknown): void {
  useEffect(() => publish({ count, version }), [count, version]);
  useEffect(() => () => publish(NONE), []);
}
