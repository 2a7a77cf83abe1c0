import { useSyncExternalStore } from 'react';

/** A text in the browser's storage, which all tabs share. Where storage is forbidden, it lasts as long as the page. */
export class Stored {
  readonly #listeners = new Set<() => void>();
  #fallback: string | null = null;
  #key: string;

  constructor(private readonly name: string) {
    this.#key = name;
  }

  /** From now on it holds the text that belongs to `scope`, and none of another's. */
  scopeTo(scope: string): void {
    this.#key = `${this.name} ${scope}`;
    this.#fallback = null;
  }

  readonly get = (): string | null => {
    try {
      return localStorage.getItem(this.#key) ?? this.#fallback;
    } catch {
      return this.#fallback;
    }
  };

  set(value: string | null): void {
    this.#fallback = null;
    try {
      if (value === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, value);
    } catch {
      this.#fallback = value;
    }
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    window.addEventListener('storage', listener);
    return () => {
      this.#listeners.delete(listener);
      window.removeEventListener('storage', listener);
    };
  };
}

/** Undefined in the exported HTML, which is written with no browser at hand. */
export function useStored(stored: Stored): string | null | undefined {
  return useSyncExternalStore<string | null | undefined>(stored.subscribe, stored.get, () => undefined);
}
