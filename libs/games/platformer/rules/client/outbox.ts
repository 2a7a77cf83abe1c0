import type { Batch } from '../run/batch';

const SEND_INTERVAL_MS = 333;
const FIRST_RETRY_MS = 750;
const SLOWEST_RETRY_MS = 4000;

/**
 * Decides when a batch goes out. One is under way at a time, so none can overtake another, and it is repeated until
 * the server is seen to be past it. That is safe, since a batch that was stored already is refused as an overlap.
 */
export class Outbox {
  #sentAt = -Infinity;
  #underWay: { readonly batch: Batch; readonly patienceMs: number } | null = null;

  /** `fresh` makes the next batch, if there is anything to send. An urgent one does not wait for the interval. */
  due(now: number, urgent: boolean, fresh: () => Batch | null): Batch | null {
    const earlier = this.#underWay;
    if (now - this.#sentAt < (earlier?.patienceMs ?? (urgent ? 0 : SEND_INTERVAL_MS))) return null;
    const batch = earlier?.batch ?? fresh();
    if (!batch) return null;
    this.#sentAt = now;
    this.#underWay = {
      batch,
      patienceMs: earlier ? Math.min(2 * earlier.patienceMs, SLOWEST_RETRY_MS) : FIRST_RETRY_MS,
    };
    return batch;
  }

  clear(): void {
    this.#underWay = null;
  }
}
