import type { Database, Sql } from '@rollbook/event-store';
import { sql } from 'kysely';

/** A slow pipe or disk must not end the transaction, and values must read the same as text on every server. */
const SETTINGS = `
  set local idle_in_transaction_session_timeout = 0;
  set local statement_timeout = 0;
  set local timezone = 'UTC';
  set local datestyle = 'ISO, YMD';
  set local intervalstyle = 'postgres';
  set local extra_float_digits = 1;
  set local bytea_output = 'hex'`;

/**
 * Runs work on one snapshot of the database, for as long as it takes. The transaction is begun by hand,
 * because Kysely's migrator refuses to run inside one of Kysely's own.
 */
export function inLongTransaction<Result>(
  database: Database,
  end: 'commit' | 'rollback',
  work: (db: Sql) => Promise<Result>,
): Promise<Result> {
  return database.sql.connection().execute(async (db) => {
    await sql`begin isolation level repeatable read`.execute(db);
    try {
      await sql.raw(SETTINGS).execute(db);
      const result = await work(db);
      await sql.raw(end).execute(db);
      return result;
    } catch (error) {
      // A lost connection has rolled back already, and its error is the one to report.
      await sql`rollback`.execute(db).catch(() => undefined);
      throw error;
    }
  });
}
