import { Kysely, PostgresDialect, sql } from 'kysely';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { EmbeddedPool } from './embedded-pool';
import type { Pool } from './pool';

/** Queries, in a transaction or not. `withTables` gives them a feature's tables. */
export type Sql = Kysely<object>;

export interface Driver {
  readonly embedded: boolean;
  readonly pool: Pool;
  /** Connections with this schema on their search path, for a library that keeps tables of its own. */
  poolFor(schema: string): Promise<pg.Pool | EmbeddedPool>;
  load(): { busy: number; idle: number; waiting: number };
  /** Starts the background work that a serving node owes its database: a server's watchdog, or the embedded one's upkeep. */
  watch(logger: Logger): void;
  /** Resolves, with a line for the operator, if the database fails in a way that only a new process can mend. */
  readonly failed?: Promise<string>;
  close(): Promise<void>;
}

/** For set-up work and read models, which take as long as the log is long. It lasts until the transaction ends. */
export const NO_TIME_LIMIT = sql`select set_config('statement_timeout', '0', true)`;

/** Spells "roll". */
const SET_UP_LOCK = 0x726f6c6c;

export class Database {
  readonly sql: Sql;

  constructor(readonly driver: Driver) {
    this.sql = new Kysely({ dialect: new PostgresDialect({ pool: driver.pool }) });
  }

  /** Runs set-up work on one node at a time. */
  async exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.sql.connection().execute(async (connection) => {
      await sql`${NO_TIME_LIMIT}; select pg_advisory_lock(${sql.lit(SET_UP_LOCK)})`.execute(connection);
      try {
        return await work();
      } finally {
        await sql`select pg_advisory_unlock(${SET_UP_LOCK})`.execute(connection);
      }
    });
  }

  close(): Promise<void> {
    return this.driver.close();
  }
}
