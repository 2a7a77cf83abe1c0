/** For `@Subscription`: each value that the feed yields is the field's value. */
export const EACH_VALUE = { resolve: (value: unknown) => value };

/** A subscription's values. A generator that is waiting cannot be returned from, so its signal ends the wait. */
export function feed<Value>(
  generate: (signal: AbortSignal) => AsyncGenerator<Value, void>,
): AsyncIterableIterator<Value> {
  const ending = new AbortController();
  const values = generate(ending.signal);
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: () => values.next(),
    return() {
      ending.abort();
      return values.return();
    },
  };
}
