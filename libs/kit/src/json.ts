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
export function changesBetween(before: unknown, after: unknown, path: Change[0] = []): Change[] {
  if (before === after) return [];
  if (after === undefined) return [[path]];
  if (typeof after === 'number' && !Number.isFinite(after)) throw new Error(`state.${path.join('.')} became ${after}.`);
  if (!isObject(before) || !isObject(after) || isList(before) !== isList(after)) return [[path, after]];
  if (!isList(before) || !isList(after)) {
    const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
    return keys.sort().flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
  }
  if (after.length < before.length || before.length === 0)
    return before.length + after.length > 0 ? [[path, after]] : [];
  const changes = after.flatMap((item, index) =>
    item === before[index] ? [] : changesBetween(before[index], item, [...path, index]),
  );
  const mostlyNew = changes.length > 2 && changes.length * 4 > after.length && !after.some(isObject);
  return mostlyNew ? [[path, after]] : changes;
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
