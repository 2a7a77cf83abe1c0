import { sql } from 'kysely';
import type { Sql } from '../database/database';
import type { Runner } from './runner';

/**
 * Moves the checkpoints past the events that their projections do not read, all in one statement, and tells each runner
 * where its checkpoint is. That may be further back than it thinks, since a crash can undo the last steps.
 */
export async function passUnread(db: Sql, runners: ReadonlyMap<string, Runner>, upTo: number): Promise<void> {
  const needs = [...runners.values()].map(({ projection: { name, version }, needed }) => ({ name, version, needed }));
  const { rows } = await sql<{ name: string; position: number }>`
    with passed as (
      update projections set position = ${upTo} where slot = 'live' and name = any(array(
        select name from projections p
        join jsonb_to_recordset(${JSON.stringify(needs)}) as need(name text, version text, needed bigint) using (name, version)
        where slot = 'live' and position >= needed and position < ${upTo} and not paused and error is null
        for update of p skip locked
      ))
    )
    select name, position, set_config('synchronous_commit', 'off', true) from projections where slot = 'live'`.execute(
    db,
  );
  for (const { name, position } of rows) runners.get(name)?.checkpointIsAt(position);
}
