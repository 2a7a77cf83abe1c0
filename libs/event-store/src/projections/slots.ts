import { sql } from 'kysely';
import { NO_TIME_LIMIT, type Sql } from '../database/database';
import { checkpoints, type Projection } from './projection';

/** Readers hold these tables only briefly; a swap that waited longer would hold up the readers behind it. */
const SWAP_LOCK_TIMEOUT = '250ms';

export function nextSchemaOf({ name }: Projection): string {
  return `next_${name}`;
}

/** For the rest of the transaction, names with no schema mean this one's tables. */
export async function enterSchema(transaction: Sql, schema: string): Promise<void> {
  await sql`select set_config('search_path', ${schema} || ', ' || current_setting('search_path'), true)`.execute(
    transaction,
  );
}

/** Makes a projection's tables, empty, in a schema of their own, and returns their names. */
export async function createTablesIn(transaction: Sql, schema: string, projection: Projection): Promise<string[]> {
  await sql`drop schema if exists ${sql.id(schema)} cascade; create schema ${sql.id(schema)}`.execute(transaction);
  await enterSchema(transaction, schema);
  await sql.raw(projection.tables).execute(transaction);
  const { rows } = await sql<{ name: string }>`
    select tablename::text as name from pg_tables where schemaname = ${schema} order by 1`.execute(transaction);
  return rows.map(({ name }) => name);
}

/** Begins a rebuild, unless a sound one of this version is under way. */
export async function openNextSlot(db: Sql, projection: Projection): Promise<void> {
  const { name } = projection;
  const version = String(projection.version);
  await db.transaction().execute(async (transaction) => {
    await NO_TIME_LIMIT.execute(transaction);
    const fresh = { version, position: 0, tables: [], paused: false, error: null, error_position: null };
    const opened = await checkpoints(transaction)
      .insertInto('projections')
      .values({ name, slot: 'next', ...fresh })
      .onConflict((conflict) =>
        conflict
          .columns(['name', 'slot'])
          .doUpdateSet(fresh)
          .where(sql<boolean>`projections.version <> ${version} or projections.error is not null`),
      )
      .returning('name')
      .execute();
    if (opened.length === 0) return;
    const tables = await createTablesIn(transaction, nextSchemaOf(projection), projection);
    await sql`update projections set tables = ${tables} where name = ${name} and slot = 'next'`.execute(transaction);
  });
}

/** Puts the rebuilt tables in the place of the live ones. False while they are still behind those. */
export async function swapSlots(db: Sql, projection: Projection): Promise<boolean> {
  const { name } = projection;
  const schema = nextSchemaOf(projection);
  return db.transaction().execute(async (transaction) => {
    const rows = await checkpoints(transaction)
      .selectFrom('projections')
      .selectAll()
      .where('name', '=', name)
      .orderBy('slot')
      .forUpdate()
      .execute();
    const [live, next] = ['live', 'next'].map((slot) => rows.find((row) => row.slot === slot));
    if (!next) return true;
    if (next.position < (live?.position ?? 0)) return false;

    await sql`select set_config('lock_timeout', ${SWAP_LOCK_TIMEOUT}, true)`.execute(transaction);
    for (const table of live?.tables ?? []) await sql`drop table if exists ${sql.id(table)}`.execute(transaction);
    const { rows: homes } = await sql<{ home: string }>`select current_schema()::text as home`.execute(transaction);
    const home = sql.id(homes[0]?.home ?? 'public');
    for (const table of next.tables) {
      await sql`alter table ${sql.id(schema, table)} set schema ${home}`.execute(transaction);
    }
    await sql`drop schema ${sql.id(schema)}`.execute(transaction);
    await sql`delete from projections where name = ${name} and slot = 'live'`.execute(transaction);
    await sql`update projections set slot = 'live' where name = ${name}`.execute(transaction);
    return true;
  });
}
