import { dequal } from 'dequal';

export interface Change {
  readonly path: readonly string[];
  /** Undefined for what was not there, or no longer is. */
  readonly before: unknown;
  readonly after: unknown;
}

/** The fields by which the games tell the items of a list apart. */
const IDENTITIES = ['territory', 'seat', 'id', 'number', 'goal'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Where two views differ, in the order of their fields. */
export function changesBetween(before: unknown, after: unknown, path: readonly string[] = []): Change[] {
  if (dequal(before, after)) return [];
  const parts = partsOf(before, after);
  if (!parts) return [{ path, before, after }];
  const [old, now] = parts;
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) =>
    changesBetween(old.get(name), now.get(name), [...path, name]),
  );
}

type Parts = Map<string, unknown>;

/** Null for values that are best shown whole. */
function partsOf(before: unknown, after: unknown): [Parts, Parts] | null {
  if (isObject(before) && isObject(after)) return [new Map(Object.entries(before)), new Map(Object.entries(after))];
  if (!Array.isArray(before) || !Array.isArray(after)) return null;
  const [old, now]: [unknown[], unknown[]] = [before, after];
  if ([...old, ...now].every((item) => typeof item === 'number')) return null;

  for (const field of IDENTITIES) {
    const [oldItems, newItems] = [byField(old, field), byField(now, field)];
    if (oldItems && newItems) return [oldItems, newItems];
  }
  if (old.length === now.length) return [byPlace(old), byPlace(now)];
  const without = (items: unknown[], others: unknown[]) =>
    new Map([...byPlace(items)].filter(([, item]) => !others.some((other) => dequal(item, other))));
  const [gone, come] = [without(old, now), without(now, old)];
  return gone.size + come.size > 0 ? [gone, come] : null;
}

function byPlace(items: readonly unknown[]): Parts {
  return new Map(items.map((item, index) => [String(index), item]));
}

function byField(items: readonly unknown[], field: string): Parts | null {
  const parts: Parts = new Map();
  for (const item of items) {
    const identity = isObject(item) ? item[field] : undefined;
    if (typeof identity === 'string') parts.set(identity, item);
    if (typeof identity === 'number') parts.set(`${field} ${identity}`, item);
  }
  return parts.size === items.length ? parts : null;
}
