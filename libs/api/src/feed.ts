import type { FollowerPace } from '@rollbook/event-store';

/** For `@Subscription`: each value that the feed yields is the field's value. */
export const EACH_VALUE = { resolve: (value: unknown) => value };

/** A value that a feed gives to many subscribers. Those who ask the same of it are sent one answer, made once. */
export class Shared {
  /** As JSON, by what was asked. Null for an answer that failed or came too late to be shared. */
  readonly answers = new Map<string, Promise<string | null>>();

  constructor(readonly value: unknown) {}
}

type Generate<Value> = (signal: AbortSignal) => AsyncGenerator<Value, void>;

/** A subscription's values. A generator that is waiting cannot be returned from, so its signal ends the wait. */
export class Feed<Value> implements AsyncIterableIterator<Value> {
  readonly #ending = new AbortController();
  readonly #values: AsyncGenerator<Value, void>;

  constructor(generate: Generate<Value>) {
    this.#values = generate(this.#ending.signal);
  }

  /** Makes every follower of the log that is given this feed's signal read at the subscriber's pace. */
  setPace(pace: FollowerPace): void {
    Object.assign(this.#ending.signal, { pace });
  }

  [Symbol.asyncIterator]() {
    return this;
  }

  next() {
    return this.#values.next();
  }

  return() {
    this.#ending.abort();
    return this.#values.return();
  }
}

export const feed = <Value>(generate: Generate<Value>) => new Feed(generate);
