import { Loop, rowsOf, type EventStore, type RowChange, type Sql } from '@rollbook/event-store';
import type { Scheduler } from '@rollbook/timers';
import { sql } from 'kysely';
import { Dispatcher, Queue } from './dispatcher';
import { KEPT_MS, outboxTable, rowOf, TRIED_FOR_MS, type NewMessage, type Receiver } from './message';

const TIDY_EVERY_MS = 600_000;
const PAGE = 2000;

export interface Backlog {
  readonly channel: string;
  /** Messages that are due, or have failed and will be tried again. */
  readonly waiting: number;
  /** Since the oldest of them was queued. */
  readonly oldestMs: number;
}

/** Messages to other systems. Each is a row that commits with its cause, and is sent at least once. */
export class Outbox {
  readonly #queues = new Map<string, Queue>();
  #dispatcher: Dispatcher | undefined;

  constructor(private readonly store: EventStore) {}

  /** Only the messages of a known receiver are sent. With none, the outbox is not swept. */
  addReceiver(receiver: Receiver): void {
    if (!this.#queues.has(receiver.name)) this.#queues.set(receiver.name, new Queue(receiver));
  }

  /** Makes these the only receivers whose names begin with the prefix. */
  setReceivers(prefix: string, receivers: readonly Receiver[]): void {
    for (const known of this.#queues.keys()) {
      if (known.startsWith(prefix) && !receivers.some(({ name }) => name === known)) this.#queues.delete(known);
    }
    for (const receiver of receivers) this.addReceiver(receiver);
  }

  /** For a command's `changeRows`. The id must be new. */
  rowChange(message: NewMessage): RowChange {
    return { table: 'outbox', insert: rowOf(message, this.store.clock.now()) };
  }

  /** For a follower's effect. */
  async queue(transaction: Sql, messages: readonly NewMessage[]): Promise<void> {
    if (messages.length === 0) return;
    const now = this.store.clock.now();
    const rows = messages.map((message) => rowOf(message, now));
    await sql`insert into outbox select * from ${rowsOf('outbox', rows)} on conflict do nothing`.execute(transaction);
  }

  /** Sends a message once more and at once, under the same id. */
  async repeat(id: string): Promise<void> {
    const now = this.store.clock.now();
    await outboxTable(this.store.sql)
      .updateTable('outbox')
      .set({ state: 'PENDING', due_at: now, expires_at: now + TRIED_FOR_MS })
      .where('id', '=', id)
      .execute();
    this.wake();
  }

  /** A page at a time, so that a long backlog holds up no move. */
  async withdrawAllFor(receiver: string): Promise<void> {
    for (let more = true; more;) {
      const { numAffectedRows } = await sql`
        update outbox set state = 'WITHDRAWN', due_at = null
        where id = any(array(select id from outbox where receiver = ${receiver} and due_at is not null limit ${PAGE}))
      `.execute(this.store.sql);
      more = Number(numAffectedRows) === PAGE;
    }
  }

  async backlog(): Promise<Backlog[]> {
    const now = this.store.clock.now();
    const { rows } = await sql<Backlog>`
      select channel, count(id) as waiting, coalesce(${now} - min(created_at), 0) as "oldestMs"
      from unnest(array['mail', 'webhook']) channel left join outbox
        on split_part(receiver, '/', 1) = channel and due_at is not null and (due_at <= ${now} or attempts > 0)
      group by channel`.execute(this.store.sql);
    return rows;
  }

  /** Makes this node one of those that send. */
  run(scheduler: Scheduler): { stop(): Promise<unknown> } {
    const dispatcher = (this.#dispatcher = new Dispatcher(this.store, this.#queues, scheduler));
    const { logger } = this.store;
    const tidier = new Loop({ name: 'Tidying the outbox', everyMs: TIDY_EVERY_MS, logger, work: () => this.tidy() });
    return { stop: () => Promise.all([dispatcher.stop(), tidier.stop()]) };
  }

  /** Looks for due messages now, and not at the next sweep. */
  wake(): void {
    this.#dispatcher?.wake();
  }

  /** Ends the expired messages that no receiver took, and deletes old rows. True while there are more. */
  async tidy(): Promise<boolean> {
    const now = this.store.clock.now();
    const ended = await sql`
      update outbox set state = 'FAILED', due_at = null, data = case when account is null then data end
      where id = any(array(select id from outbox where due_at <= ${now} and expires_at <= ${now} limit ${PAGE}))
    `.execute(this.store.sql);
    const deleted = await sql`
      with rates as (delete from mail_rates where resets_at <= ${now})
      delete from outbox where id = any(array(select id from outbox where expires_at < ${now - KEPT_MS} limit ${PAGE}))
    `.execute(this.store.sql);
    return [ended, deleted].some(({ numAffectedRows }) => Number(numAffectedRows) === PAGE);
  }
}
