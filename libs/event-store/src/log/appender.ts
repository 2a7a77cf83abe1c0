import { codeOf, HeldUp, isTransient, Unavailable } from '../database/errors';
import type { Connection, Pool } from '../database/pool';
import type { StoreActivity } from '../store-activity';
import { appendBatch, prepare, type Append, type Prepared } from './batch';
import type { Receipt } from './receipts';
import type { StoredEvent } from './stored-event';
import type { Tail } from './tail';

export type AppendOutcome =
  | { readonly kind: 'appended' }
  | { readonly kind: 'conflict' }
  | { readonly kind: 'repeated'; readonly receipt: Receipt };

interface Waiting extends Prepared {
  /** By `performance.now`. */
  readonly since: number;
  readonly resolve: (outcome: AppendOutcome) => void;
  readonly reject: (error: unknown) => void;
}

const MAX_BATCH = 256;
/** A batch of up to this many commands is never split in two. */
const NEVER_SPLIT = 16;
const MAX_WAITING = 10_000;
const UNIQUE_VIOLATION = '23505';

/**
 * A command that has waited this long is rejected and decided again, since its events carry the time of its decision.
 */
const MAX_WAIT_MS = 2000;
/** PostgreSQL's own limits do not cover a commit that waits for a disk or a standby. */
const COMMIT_WITHIN_MS = 5000;

/** Group commit: one batch is in flight, and the next gathers meanwhile. */
export class Appender {
  readonly #waiting: Waiting[] = [];
  #flushing = false;

  constructor(
    private readonly pool: Pool,
    private readonly activity: StoreActivity,
    private readonly tail: Tail,
  ) {}

  append(append: Append): Promise<AppendOutcome> {
    return new Promise((resolve, reject) => {
      const { events } = prepare(append);
      if (this.#waiting.length >= MAX_WAITING) throw new Unavailable('The server is overloaded. Try again shortly.');
      this.#waiting.push({ append, events, since: performance.now(), resolve, reject });
      if (!this.#flushing) void this.#flush();
    });
  }

  /**
   * Sends batches until none waits. It keeps one connection, so that a batch is sent before the last one's commands
   * answer.
   */
  async #flush(): Promise<void> {
    this.#flushing = true;
    while (this.#waiting.length > 0) {
      let connection: Connection | undefined;
      let batch: Waiting[] = [];
      try {
        connection = await this.pool.connect();
        while ((batch = this.#nextBatch(batch.length)).length > 0) await this.#commit(connection, batch);
        connection.release();
      } catch (error) {
        for (const { reject } of connection ? batch : this.#waiting.splice(0)) reject(error);
        connection?.release(true);
      }
    }
    this.#flushing = false;
  }

  /**
   * The next batch takes at most half of the commands that are waiting or were just committed. The database then
   * commits one half while this node answers the other. A command whose streams an earlier one in the batch writes is
   * left for later, because versions are checked as they stood before the batch.
   */
  #nextBatch(sizeBefore: number): Waiting[] {
    const oldest = performance.now() - MAX_WAIT_MS;
    while ((this.#waiting[0]?.since ?? oldest) < oldest) this.#waiting.shift()?.reject(new HeldUp());
    const size = Math.min(MAX_BATCH, Math.max(NEVER_SPLIT, Math.ceil((sizeBefore + this.#waiting.length) / 2)));
    const written = new Set<string>();
    const batch: Waiting[] = [];
    const later: Waiting[] = [];
    for (const waiting of this.#waiting.splice(0, size)) {
      const { versions, events, precondition } = waiting.append;
      if (written.has(precondition?.stream ?? '') || Object.keys(versions).some((stream) => written.has(stream))) {
        later.push(waiting);
      } else {
        batch.push(waiting);
        for (const { stream } of events) written.add(stream);
      }
    }
    this.#waiting.unshift(...later);
    return batch;
  }

  /** Throws only when the connection is no longer to be trusted. */
  async #commit(connection: Connection, batch: readonly Waiting[]): Promise<void> {
    const began = performance.now();
    const handOver = this.tail.expect();
    let verdict;
    try {
      verdict = await inTime(appendBatch(connection, batch));
    } catch (error) {
      handOver([]);
      if (isTransient(error)) throw error;
      // One command's bad data must not fail its neighbours.
      if (batch.length > 1) for (const waiting of batch) await this.#commit(connection, [waiting]);
      else if (codeOf(error) === UNIQUE_VIOLATION) batch[0]?.resolve({ kind: 'conflict' });
      else batch[0]?.reject(error);
      return;
    }

    this.activity.emit('batch', batch.length, performance.now() - began);
    const committed: StoredEvent[] = [];
    for (const [place, { append, resolve }] of batch.entries()) {
      const reasons = verdict.turned_down.filter(({ n }) => n === place + 1);
      const receipt = reasons.find((reason) => reason.receipt)?.receipt;
      if (reasons.length === 0) committed.push(...storedEvents(append, verdict.head_before + committed.length + 1));
      resolve(receipt ? { kind: 'repeated', receipt } : { kind: reasons.length > 0 ? 'conflict' : 'appended' });
    }
    // Deferred until the commands have cached their new states, so that followers need not fold the events again.
    setImmediate(handOver, committed);
  }
}

function inTime<Verdict>(commit: Promise<Verdict>): Promise<Verdict> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Unavailable('The database is slow to answer. The command may still be stored.'));
    const timer = setTimeout(giveUp, COMMIT_WITHIN_MS);
    void commit.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function storedEvents({ events, account, requestId }: Append, commitFirst: number): StoredEvent[] {
  const commitLast = commitFirst + events.length - 1;
  return events.map((event, index) => ({
    position: commitFirst + index,
    account,
    requestId,
    commitFirst,
    commitLast,
    ...event,
  }));
}
