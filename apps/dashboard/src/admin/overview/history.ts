import { useState } from 'react';

const APART_MS = 1900;
const KEPT = 150;

/** The answers that a query has had since the page was opened, for figures of which the server keeps no past. */
export function useHistory<Data>({ data, dataUpdatedAt: at }: { data: Data | undefined; dataUpdatedAt: number }) {
  const [history, setHistory] = useState<readonly { at: number; data: Data }[]>([]);
  if (data !== undefined && at - (history.at(-1)?.at ?? 0) >= APART_MS) {
    setHistory([...history.slice(1 - KEPT), { at, data }]);
  }
  return history;
}
