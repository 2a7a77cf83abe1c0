import { sql } from 'kysely';
import type { Logger } from 'pino';
import { NO_TIME_LIMIT, type Sql } from '../database/database';
import { isTransient, messageOf } from '../database/errors';
import type { Log } from '../log/log';
import type { StoredEvent } from '../log/stored-event';
import type { Tail } from '../log/tail';
import type { Projection, Slot } from './projection';
import { ReadAhead } from './read-ahead';
import { enterSchema, nextSchemaOf } from './slots';

export type Stepped =
  /** Another node has the slot, or it is paused, halted or not there. */
  | { readonly ran: false }
  | { readonly ran: true; readonly position: number; readonly more: boolean; readonly events: readonly StoredEvent[] };

/** Pages of the log that are in memory already. */
export type PageSource = Pick<Tail, 'page'>;

/** Moves one slot of a projection along the log. Rows and checkpoint commit together, under the checkpoint's lock. */
export class Stepper {
  /** After a page has failed, commands up to this position are applied one by one, to find the bad one. */
  #carefulUpTo = 0;
  readonly #ahead: ReadAhead;

  constructor(
    private readonly db: Sql,
    private readonly log: Log,
    private readonly logger: Logger,
    readonly projection: Projection,
    private readonly slot: Slot,
    private readonly pageSize: number,
  ) {
    this.#ahead = new ReadAhead(log, pageSize, projection.types);
  }

  async step(inMemory?: PageSource): Promise<Stepped> {
    const tried = { after: -1, end: 0, first: 0, careful: false };
    try {
      return await this.db.transaction().execute(async (transaction) => {
        const after = await this.#lockCheckpoint(transaction);
        if (after === undefined) return { ran: false };
        const careful = after < this.#carefulUpTo;
        const size = careful ? 1 : this.pageSize;
        Object.assign(tried, { after, end: after + size, first: after + 1, careful });
        const { types } = this.projection;
        const [ahead, recent] = [this.#ahead.take(after, size), inMemory?.page(after, size, types)];
        const { events, end } = recent ?? ahead ?? (await this.log.in(transaction).page(after, size, types));
        Object.assign(tried, { end, first: events[0]?.position ?? after + 1 });
        const more = end - after >= size;
        if (more && !recent && !careful) this.#ahead.begin(end);

        if (events.length > 0) await this.#apply(transaction, events);
        if (end > after) await sql`update projections set position = ${end} where ${this.#row}`.execute(transaction);
        return { ran: true, position: end, more, events };
      });
    } catch (error) {
      if (isTransient(error) || tried.after < 0) throw error;
      if (tried.careful) return await this.#halt(error, tried.after, tried.first);
      this.#carefulUpTo = tried.end;
      return { ran: true, position: tried.after, more: true, events: [] };
    } finally {
      await this.#ahead.finish();
    }
  }

  get #row() {
    return sql`name = ${this.projection.name} and slot = ${this.slot}`;
  }

  async #lockCheckpoint(transaction: Sql): Promise<number | undefined> {
    // A crash that loses this commit loses the checkpoint with the rows, so it need not wait for the disk.
    const { rows } = await sql<{ position: number }>`
      select position, set_config('synchronous_commit', 'off', true), (${NO_TIME_LIMIT}) as unlimited from projections
      where ${this.#row} and version = ${String(this.projection.version)} and not paused and error is null
      for update skip locked`.execute(transaction);
    return rows[0]?.position;
  }

  async #apply(transaction: Sql, events: readonly StoredEvent[]): Promise<void> {
    if (this.slot === 'next') await enterSchema(transaction, nextSchemaOf(this.projection));
    await this.projection.apply(transaction, events);
  }

  async #halt(error: unknown, after: number, position: number): Promise<Stepped> {
    this.logger.error({ err: error, projection: this.projection.name, position }, 'A projection halted');
    await sql`update projections set error = ${messageOf(error)}, error_position = ${position}
      where ${this.#row} and position = ${after}`.execute(this.db);
    return { ran: false };
  }
}
