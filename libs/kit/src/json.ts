import { range } from 'rollbook/engine';

/** A part of the state that has changed: its path, and its new value unless it has gone. */
export type Change = [path: (string | number)[], value?: unknown];

export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** For plain JSON, and several times as quick as `structuredClone`. */
export function copyOf<Value>(value: Value): Value;
export function copyOf(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (isList(value)) return value.map(copyOf);
  const copy = { ...value };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyOf(copy[key]);
  return copy;
}

/** The same for equal values, whatever the order of their keys. */
export function keyOf(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) =>
    isObject(part) && !isList(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** What turns one state into the next. Keys are sorted, since a stored state may come back with them in any order. */
export function changesBetween(before: unknown, after: unknown): Change[] {
  const changes: Change[] = [];

  function compare(older: unknown, newer: unknown, path: Change[0]): void {
    if (newer === undefined) changes.push([path]);
    else if (isList(older) && isList(newer)) compareLists(older, newer, path);
    else if (isObject(older) && isObject(newer) && !isList(older) && !isList(newer)) compareFields(older, newer, path);
    else if (typeof newer !== 'number' || Number.isFinite(newer)) changes.push([path, newer]);
    else throw new Error(`state.${path.join('.')} became ${newer}.`);
  }

  function compareFields(older: Fields, newer: Fields, path: Change[0]): void {
    const keys = Object.keys(newer).filter((key) => older[key] !== newer[key]);
    for (const key in older) if (!Object.hasOwn(newer, key)) keys.push(key);
    for (const key of keys.sort()) compare(older[key], newer[key], [...path, key]);
  }

  /** A list that has shrunk, or whose plain values are mostly new, is stored whole. */
  function compareLists(older: unknown[], newer: unknown[], path: Change[0]): void {
    const places = range(newer.length).filter((index) => older[index] !== newer[index]);
    const mostlyNew = places.length > 1 && places.length * 4 > newer.length && !newer.some(isObject);
    if (newer.length < older.length || mostlyNew) changes.push([path, newer]);
    else for (const index of places) compare(older[index], newer[index], [...path, index]);
  }

  if (before !== after) compare(before, after, []);
  return changes;
}

/** A copy that shares all that has not changed. */
export function withChanges<Value>(value: Value, changes: readonly Change[]): Value;
export function withChanges(value: unknown, changes: readonly Change[]): unknown {
  return changes.reduce((older, change) => withChange(older, change, 0), value);
}

function withChange(older: unknown, change: Change, depth: number): unknown {
  const key = change[0][depth];
  if (key === undefined) return change[1];
  if (!isObject(older)) throw new Error(`The state has no ${change[0].slice(0, depth).join('.')}.`);
  const part = withChange(older[key], change, depth + 1);
  if (isList(older)) return older.toSpliced(Number(key), 1, part);
  if (part !== undefined) return { ...older, [key]: part };
  return Object.fromEntries(Object.entries(older).filter(([name]) => name !== key));
}
