import { useAddress } from './address';

const CURSORS = 'after';

/** A filter, kept in the URL. Changing it goes back to the first page. */
export function useFilter(name: string): [string | null, (value: string | null) => void] {
  const { parameters, edit } = useAddress();
  const set = (value: string | null) =>
    edit((next) => {
      next.delete(CURSORS);
      if (value) next.set(name, value);
      else next.delete(name);
    });
  return [parameters.get(name) || null, set];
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
  const { parameters, edit } = useAddress();
  const trail = parameters.getAll(CURSORS);
  const go = (cursors: string[]) =>
    edit((next) => {
      next.delete(CURSORS);
      for (const cursor of cursors) next.append(CURSORS, cursor);
    }, 'push');
  return {
    after: trail.at(-1) ?? null,
    number: trail.length + 1,
    forward: (cursor) => go([...trail, cursor]),
    back: () => go(trail.slice(0, -1)),
  };
}
