import { sql } from 'kysely';
import type { Sql } from '../database/database';
import { isTransient, Unavailable } from '../database/errors';
import type { StoreActivity } from '../store-activity';
import type { Receipt, Versions } from './log';
import type { NewEvent, StoredEvent } from './stored-event';

/** One command's events, for any number of streams: all are stored, or none. */
export interface Append {
  readonly account: string | null;
  readonly commandId: string;
  readonly hash: string;
  readonly requestId: string | null;
  /** Each stream must still be at exactly the version that the command was decided on. */
  readonly versions: Versions;
  readonly events: readonly NewEvent[];
  /** One more stream that must be at its version, and is no part of the answer. */
  readonly premiseStream?: string;
  readonly premiseVersion?: number;
}

export type AppendOutcome =
  | { readonly kind: 'appended' }
  | { readonly kind: 'conflict' }
  | { readonly kind: 'repeated'; readonly receipt: Receipt };

/** The command holds text that PostgreSQL cannot store. */
export class UnstorableText extends Error {}

interface Waiting {
  readonly append: Append;
  readonly json: string;
  readonly resolve: (outcome: AppendOutcome) => void;
  readonly reject: (error: unknown) => void;
}

interface Verdict {
  readonly place: number;
  readonly last_position: number | null;
  readonly earlier_hash: string | null;
  readonly earlier_versions: Versions | null;
}

const MAX_BATCH = 256;
const MAX_WAITING = 10_000;
/** How JSON.stringify writes a NUL or a lone surrogate, after any number of escaped backslashes. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

/** Group commit: one batch is in flight, and the next gathers meanwhile. */
export class Appender {
  readonly #waiting: Waiting[] = [];
  #flushing = false;

  constructor(
    private readonly db: Sql,
    private readonly activity: StoreActivity,
    private readonly onCommitted: (events: StoredEvent[]) => void,
  ) {}

  append(append: Append): Promise<AppendOutcome> {
    return new Promise((resolve, reject) => {
      const json = JSON.stringify(append);
      if (json.includes('\\u') && UNSTORABLE.test(json)) throw new UnstorableText('Text may not hold a NUL or half of a surrogate pair.');
      if (this.#waiting.length >= MAX_WAITING) throw new Unavailable('The server is overloaded. Try again shortly.');
      this.#waiting.push({ append, json, resolve, reject });
      if (!this.#flushing) void this.#flush();
    });
  }

  async #flush(): Promise<void> {
    this.#flushing = true;
    while (this.#waiting.length > 0) await this.#commit(this.#nextBatch());
    this.#flushing = false;
  }

  /** Versions are checked as they stood before the batch, so no command may follow one that writes a stream it opened. */
  #nextBatch(): Waiting[] {
    const written = new Set<string>();
    const batch: Waiting[] = [];
    const later: Waiting[] = [];
    for (const waiting of this.#waiting.splice(0, MAX_BATCH)) {
      const { versions, events, premiseStream = '' } = waiting.append;
      if (written.has(premiseStream) || Object.keys(versions).some((stream) => written.has(stream)))
        later.push(waiting);
      else {
        batch.push(waiting);
        for (const { stream } of events) written.add(stream);
      }
    }
    this.#waiting.unshift(...later);
    return batch;
  }

  async #commit(batch: readonly Waiting[]): Promise<void> {
    const began = performance.now();
    let verdicts: Verdict[];
    try {
      const json = `[${batch.map((waiting) => waiting.json).join(',')}]`;
      verdicts = (await sql<Verdict>`select * from append_commands(${json}::jsonb)`.execute(this.db)).rows;
    } catch (error) {
      // One command's bad data must not fail its neighbours.
      if (batch.length > 1 && !isTransient(error)) for (const waiting of batch) await this.#commit([waiting]);
      else for (const { reject } of batch) reject(error);
      return;
    }

    this.activity.emit('batch', batch.length, performance.now() - began);
    const committed: StoredEvent[] = [];
    for (const verdict of verdicts.sort((one, other) => one.place - other.place)) {
      const waiting = batch[verdict.place - 1];
      if (!waiting) continue;
      if (verdict.last_position !== null) committed.push(...storedEvents(waiting.append, verdict.last_position));
      waiting.resolve(outcomeOf(verdict));
    }
    // After the commands have taken their answers, so that followers find the new states in the cache.
    if (committed.length > 0) setImmediate(this.onCommitted, committed);
  }
}

function outcomeOf({ last_position, earlier_hash: hash, earlier_versions: versions }: Verdict): AppendOutcome {
  if (hash !== null && versions !== null) return { kind: 'repeated', receipt: { hash, versions } };
  return { kind: last_position === null ? 'conflict' : 'appended' };
}

function storedEvents({ events, account, requestId }: Append, commitLast: number): StoredEvent[] {
  const commitFirst = commitLast - events.length + 1;
  return events.map((event, index) => ({
    position: commitFirst + index,
    account,
    requestId,
    commitFirst,
    commitLast,
    ...event,
  }));
}
