import { sql } from 'kysely';
import { isBeingCopied, removeAbandonedCopies } from './cluster-copy';
import type { Sql } from './database';

export const UPKEEP_EVERY_MS = 10_000;
const CHECKPOINT_AFTER_BYTES = 8 * 1024 * 1024;

/** The work of autovacuum and the checkpointer, which PGlite lacks. Players get the session between its statements. */
export async function keepUp(db: Sql, folder: string, signal?: AbortSignal): Promise<void> {
  for (const { name, vacuum } of await tablesDue(db)) {
    if (signal?.aborted) return;
    await sql.raw(`${vacuum ? 'vacuum (analyze)' : 'analyze'} ${name}`).execute(db);
  }
  await removeAbandonedCopies(folder);
  const { rows } = await sql<{ due: boolean }>`
    select pg_current_wal_lsn() - redo_lsn > ${CHECKPOINT_AFTER_BYTES} as due from pg_control_checkpoint()`.execute(db);
  if (rows[0]?.due && !(await isBeingCopied(folder))) await sql`checkpoint`.execute(db);
}

/**
 * Uses autovacuum's default thresholds, capped so that each statement stays short on a large table. A table that never
 * changes must still be frozen, before transaction ids wrap around.
 */
async function tablesDue(db: Sql) {
  const { rows } = await sql<{ name: string; vacuum: boolean }>`
    select relid::regclass::text as name, vacuum
    from pg_stat_all_tables join pg_class on oid = relid, lateral (
      select n_dead_tup > 500 + 0.2 * reltuples or n_ins_since_vacuum > least(1000 + 0.2 * reltuples, 20000)
        or age(relfrozenxid) > current_setting('vacuum_freeze_table_age')::int as vacuum
    ) due
    where relkind = 'r' and (vacuum or n_mod_since_analyze > 500 + 0.1 * reltuples and oid <> 'pg_statistic'::regclass)`.execute(
    db,
  );
  return rows;
}
