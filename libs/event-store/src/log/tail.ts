import type { Logger } from 'pino';
import type { Pool } from '../database/pool';
import { Loop } from '../loop';
import { listen } from './listener';
import type { Log, LogPage } from './log';
import { upcast, type StoredEvent } from './stored-event';

/** Gets whole commands' events, in order. It must return at once. */
export type TailListener = (events: readonly StoredEvent[]) => void;

const WHOLE_LOG = '';
const PAGE = 1000;
/** At least this many of the last events are kept, for the projections that are just behind. */
const KEPT = 5000;
export const POLL_MS = 500;

/** Follows the log once for the whole node, and fans its events out in memory. */
export class Tail {
  readonly #listeners = new Map<string, Set<TailListener>>();
  readonly #reader: Loop;
  readonly #notifications: Loop;
  #recent: StoredEvent[] = [];
  #position: number;
  #announced = 0;
  #ownCommits = 0;

  constructor(
    private readonly log: Log,
    pool: Pool,
    private readonly logger: Logger,
    position: number,
  ) {
    this.#position = position;
    this.#reader = new Loop({ name: 'Following the log', everyMs: POLL_MS, logger, work: () => this.#read() });
    this.#notifications = listen(pool, 'rollbook_events', logger, (head) => this.#hear(Number(head)));
  }

  /** The last position that has been handed out. */
  get position(): number {
    return this.#position;
  }

  get listenerCount(): number {
    return [...this.#listeners.values()].reduce((count, listeners) => count + listeners.size, 0);
  }

  /** Listens to one stream, or with null to all. Returns a function that stops listening. */
  on(stream: string | null, listener: TailListener): () => void {
    const key = stream ?? WHOLE_LOG;
    const listeners = this.#listeners.get(key) ?? new Set();
    this.#listeners.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(key);
    };
  }

  /** Like the log's `page`, but from memory. Null when that has nothing just after the position. */
  page(after: number, size: number, types?: readonly string[]): LogPage | null {
    const start = this.#recent.length - (this.#position - after);
    if (start < 0 || after >= this.#position) return null;
    const end = this.#recent[start + size - 1]?.commitLast ?? this.#position;
    const events = this.#recent.slice(start, start + end - after);
    return { events: types ? events.filter(({ type }) => types.includes(type)) : events, end };
  }

  /** Announces a commit of this node. Call the result with its events, or with none if it failed. */
  expect(): (events: readonly StoredEvent[]) => void {
    this.#ownCommits++;
    return (events) => {
      this.#ownCommits--;
      this.#offer(events.map((event) => upcast(this.log.upcasters, event)));
      this.#readAnnounced();
    };
  }

  /**
   * Publishes committed events with contiguous positions. If earlier ones are missing, all are read from the log
   * instead.
   */
  #offer(events: readonly StoredEvent[]): void {
    const fresh = events.filter(({ position }) => position > this.#position);
    if (fresh.length === 0) return;
    if (fresh[0]?.position === this.#position + 1) this.#publish(fresh);
    else this.#reader.wake();
  }

  async stop(): Promise<void> {
    await Promise.all([this.#reader.stop(), this.#notifications.stop()]);
  }

  #hear(head: number): void {
    if (head <= Math.max(this.#announced, this.#position)) return;
    this.#announced = head;
    this.#readAnnounced();
  }

  /** NOTIFY can arrive before the result of this node's own commit. Waiting for that saves reading its events back. */
  #readAnnounced(): void {
    if (this.#ownCommits === 0 && this.#announced > this.#position) this.#reader.wake();
  }

  async #read(): Promise<boolean> {
    const after = this.#position;
    const { events } = await this.log.page(after, PAGE);
    if (events.some(({ position }, index) => position !== after + index + 1)) {
      throw new Error(`The log has a gap after position ${after}.`);
    }
    this.#offer(events);
    return events.length >= PAGE;
  }

  #publish(events: readonly StoredEvent[]): void {
    this.#position += events.length;
    if (this.#recent.length > 2 * KEPT) this.#recent = this.#recent.slice(-KEPT);
    for (const event of events) this.#recent.push(event);
    const byStream = new Map<string, StoredEvent[]>();
    for (const event of events) {
      if (!this.#listeners.has(event.stream)) continue;
      const others = byStream.get(event.stream);
      if (others) others.push(event);
      else byStream.set(event.stream, [event]);
    }
    this.#tell(WHOLE_LOG, events);
    for (const [stream, its] of byStream) this.#tell(stream, its);
  }

  #tell(key: string, events: readonly StoredEvent[]): void {
    for (const listener of this.#listeners.get(key) ?? []) {
      try {
        listener(events);
      } catch (error) {
        this.logger.error({ err: error }, 'A follower of the log failed');
      }
    }
  }
}
