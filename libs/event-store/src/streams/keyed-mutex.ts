import { Unavailable } from '../database/errors';

const MAX_WAITING_FOR_ONE = 1000;

/** A lock for each key, granted in order of arrival. */
export class KeyedMutex {
  readonly #queues = new Map<string, { last: Promise<void>; length: number }>();

  /** Queues for all its keys at once, so two callers can never deadlock. */
  async runExclusive<Result>(keys: readonly string[], work: () => Promise<Result>): Promise<Result> {
    const distinct = [...new Set(keys)];
    const ahead = distinct.map((key) => this.#queues.get(key)).filter((queue) => queue !== undefined);
    if (ahead.some(({ length }) => length >= MAX_WAITING_FOR_ONE)) {
      throw new Unavailable('Too many commands are waiting here. Try again shortly.');
    }
    let done: () => void = () => undefined;
    const last = new Promise<void>((resolve) => (done = resolve));
    for (const key of distinct) this.#queues.set(key, { last, length: (this.#queues.get(key)?.length ?? 0) + 1 });

    try {
      if (ahead.length > 0) await Promise.all(ahead.map((queue) => queue.last));
      return await work();
    } finally {
      for (const key of distinct) {
        const queue = this.#queues.get(key);
        if (queue && --queue.length === 0) this.#queues.delete(key);
      }
      done();
    }
  }
}
