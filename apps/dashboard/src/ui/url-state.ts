import { useSearchParams } from 'next/navigation';

const CURSORS = 'after';

/** Changes the query string without loading anything. Next.js passes the change on to `useSearchParams`. */
export function editUrl(edit: (parameters: URLSearchParams) => void, history: 'push' | 'replace' = 'replace'): void {
  const url = new URL(window.location.href);
  edit(url.searchParams);
  window.history[`${history}State`](null, '', url);
}

/** A filter, kept in the URL. Changing it goes back to the first page. */
export function useFilter(name: string): [string | null, (value: string | null) => void] {
  const set = (value: string | null) =>
    editUrl((parameters) => {
      parameters.delete(CURSORS);
      if (value) parameters.set(name, value);
      else parameters.delete(name);
    });
  return [useSearchParams().get(name) || null, set];
}

/** A filter with known values. Any other value in the URL counts as none. */
export function useChoice<Value extends string>(
  name: string,
  values: readonly Value[],
): [Value | null, (value: Value | null) => void] {
  const [given, set] = useFilter(name);
  return [values.find((value) => value === given) ?? null, set];
}

export interface Paging {
  /** The cursor to pass to the query. */
  readonly after: string | null;
  readonly number: number;
  readonly forward: (cursor: string) => void;
  readonly back: () => void;
}

/** Cursors only lead forward, so the URL keeps the trail of them. */
export function usePaging(): Paging {
  const trail = useSearchParams().getAll(CURSORS);
  const go = (cursors: string[]) =>
    editUrl((parameters) => {
      parameters.delete(CURSORS);
      for (const cursor of cursors) parameters.append(CURSORS, cursor);
    }, 'push');
  return {
    after: trail.at(-1) ?? null,
    number: trail.length + 1,
    forward: (cursor) => go([...trail, cursor]),
    back: () => go(trail.slice(0, -1)),
  };
}
