import { sql, type RawBuilder } from 'kysely';
import type { Sql } from '../database/database';
import { upcast, type StoredEvent, type Upcasters } from './stored-event';

export interface LogPage {
  readonly events: StoredEvent[];
  /** The last position that the page covers, whether or not its event was asked for. */
  readonly end: number;
}

/** By stream name: its version before a command, and after it. */
export type Versions = Readonly<Record<string, readonly [before: number, after: number]>>;

const COLUMNS = sql.raw(`position, stream, version, type, schema_version as "schemaVersion",
  (date_part('epoch', at) * 1000)::bigint as at, data, cause, account, request_id as "requestId",
  commit_first as "commitFirst", commit_last as "commitLast"`);

/** Reads events, upcast to today's schemas. */
export class Log {
  constructor(
    private readonly db: Sql,
    readonly upcasters: Upcasters,
  ) {}

  /** The same log, read inside a transaction. */
  in(transaction: Sql): Log {
    return new Log(transaction, this.upcasters);
  }

  async head(): Promise<number> {
    const { rows } = await sql<{ position: number }>`select position from head`.execute(this.db);
    return rows[0]?.position ?? 0;
  }

  /** Tells this store's keys from another's in a shared Redis. */
  async storeId(): Promise<string> {
    const { rows } = await sql<{ id: string }>`select store_id as id from head`.execute(this.db);
    return rows[0]?.id ?? '';
  }

  /** About `size` positions, stretched so that no command's events are split. */
  async page(after: number, size: number, types?: readonly string[]): Promise<LogPage> {
    const last = sql`coalesce(
      (select commit_last from events where position = ${after + size}), (select position from head))`;
    if (!types) {
      const events = await this.select(sql`position > ${after} and position <= ${last} order by position`);
      return { events, end: events.at(-1)?.position ?? after };
    }
    const { rows } = await sql<{ end: number }>`select ${last} as end`.execute(this.db);
    const end = Math.max(after, rows[0]?.end ?? after);
    const within = sql`position > ${after} and position <= ${end} and type = any(${types})`;
    return { events: end > after ? await this.select(sql`${within} order by position`) : [], end };
  }

  /** At most `count` events of one stream, from the version after `after`. */
  stream(stream: string, after: number, count: number): Promise<StoredEvent[]> {
    return this.select(sql`stream = ${stream} and version > ${after} and version <= ${after + count} order by version`);
  }

  /** The events that meet a condition, which may end in an order and a limit. */
  async select(condition: RawBuilder<unknown>): Promise<StoredEvent[]> {
    const { rows } = await sql<StoredEvent>`select ${COLUMNS} from events_as_json events where ${condition}`.execute(
      this.db,
    );
    return rows.map((event) => upcast(this.upcasters, event));
  }
}
