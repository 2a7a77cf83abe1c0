import type { Storage } from '@graphiql/toolkit';
import { storedToken } from '@rollbook/react/api/client';

const kept = new Map<string, Map<string, string>>();

storedToken.subscribe(() => {
  for (const token of kept.keys()) if (token !== (storedToken.get() ?? '')) kept.delete(token);
});

/** Tabs and history hold whatever was typed, passwords too. So they stay in memory, and go when the log-in changes. */
export function storageFor(token: string | null): Storage {
  const items = kept.get(token ?? '') ?? new Map<string, string>();
  kept.set(token ?? '', items);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
    get length() {
      return items.size;
    },
  };
}
