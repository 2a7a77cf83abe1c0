import { isObject } from './violation';

/** A copy as PostgreSQL might hand it back: through JSON, with the keys of every object in another order. */
export function afterStorage<Value>(value: Value): Value {
  const text = JSON.stringify(value, (_, part: unknown) =>
    isObject(part) && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).reverse()) : part,
  );
  // The kit goes on to check that the copy really is the same value.
  const parse: (json: string) => Value = JSON.parse;
  return parse(text);
}

/** Makes a change in place throw. Parts that are frozen already are skipped, so a large state costs little. */
export function deepFreeze(value: unknown): void {
  if (!isObject(value) || Object.isFrozen(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(deepFreeze);
}
