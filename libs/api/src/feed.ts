/** For `@Subscription`: each value that the feed yields is the field's value. */
export const EACH_VALUE = { resolve: (value: unknown) => value };

/** A value that a feed gives to many subscribers. Those who ask the same of it are sent one answer, made once. */
export class Shared {
  /** By what was asked. An answer that depended on its caller is not `forAnyone`. */
  readonly answers = new Map<string, Promise<{ json: string; forAnyone: boolean }>>();

  constructor(readonly value: unknown) {}
}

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
