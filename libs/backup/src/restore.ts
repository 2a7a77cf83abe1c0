import { isTransient, messageOf, migrateOn, type Database, type Migrations, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { appliedMigrations, tablesIn, type TableSchema } from './catalogue';
import { BadBackup, rowsIn, type BackedUpTable, type BackupHeader } from './format';
import type { BackupReader, Block } from './reader';
import { inLongTransaction } from './transaction';

export interface RestorePlan {
  /** All that this version has, the store's own included. */
  readonly migrations: Migrations;
  readonly reader: BackupReader;
  /** What the reader has read so far. */
  readonly header: BackupHeader;
  onProgress?(rows: number, total: number): void;
  /** Sees the whole store before it is committed, and may still throw. */
  vet?(db: Sql): Promise<void>;
}

export class StoreNotEmpty extends Error {}

/**
 * In one transaction: applies the backup's migrations to an empty database, loads its rows, and applies the later
 * migrations. Returns the backup's tables that no migration creates, which belong to some other program.
 */
export async function restore(database: Database, plan: RestorePlan): Promise<{ foreignTables: string[] }> {
  const { migrations, reader, header } = plan;
  const migrationsThen = migrationsOf(header, migrations);
  // A server that starts meanwhile waits for the lock, and then finds the whole store.
  return database.exclusively(() =>
    inLongTransaction(database, 'commit', async (db) => {
      if ((await appliedMigrations(db)).length > 0) throw new StoreNotEmpty();
      const tables = await tablesMadeBy(db, migrationsThen);
      let read = 0;
      for (const saved of header.tables) {
        const table = tables.get(saved.name);
        if (table) await dropSeededRows(db, table);
        for await (const block of reader.blocksOf(saved)) {
          if (table) await insert(db, table, saved, block);
          read += block.rows.length;
          plan.onProgress?.(read, rowsIn(header));
        }
        if (table) await settle(db, table);
      }
      await reader.end();
      // A new id, because the original store may still run, and the two must not share keys in Redis.
      await sql`update head set store_id = default`.execute(db);
      await migrateOn(db, migrations, { inTransaction: true });
      await plan.vet?.(db);
      return { foreignTables: header.tables.map(({ name }) => name).filter((name) => !tables.has(name)) };
    }),
  );
}

function migrationsOf(header: BackupHeader, known: Migrations): Migrations {
  const unknown = header.migrations.find((name) => !Object.hasOwn(known, name));
  if (unknown)
    throw new BadBackup(1, `the backup was taken after the migration ${unknown}, which needs a newer Rollbook.`);
  return Object.fromEntries(Object.entries(known).filter(([name]) => header.migrations.includes(name)));
}

async function tablesMadeBy(db: Sql, migrations: Migrations): Promise<Map<string, TableSchema>> {
  const before = new Set((await tablesIn(db)).map(({ name }) => name));
  await migrateOn(db, migrations, { inTransaction: true });
  return new Map((await tablesIn(db)).filter(({ name }) => !before.has(name)).map((table) => [table.name, table]));
}

/** Deletes rows that a migration inserted. It checks for some first, since the events table refuses any delete. */
async function dropSeededRows(db: Sql, { name }: TableSchema): Promise<void> {
  const { rows } = await sql`select from ${sql.id(name)} limit 1`.execute(db);
  if (rows.length > 0) await sql`delete from ${sql.id(name)}`.execute(db);
}

async function insert(db: Sql, table: TableSchema, saved: BackedUpTable, { rows, line }: Block): Promise<void> {
  const values = saved.columns.map((name, index) => {
    const column = table.columns.find((known) => known.name === name);
    if (!column) throw new BadBackup(1, `the table ${table.name} has a column ${name}, which no migration makes.`);
    return sql`(fields ->> ${sql.lit(index)})::${sql.raw(column.type)}`;
  });
  try {
    await sql`
      insert into ${sql.id(table.name)} (${sql.join(saved.columns.map((name) => sql.id(name)))}) overriding system value
      select ${sql.join(values)} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb) fields`.execute(db);
  } catch (error) {
    if (isTransient(error)) throw error;
    throw new BadBackup(line, `the table ${table.name} refuses the rows from here on: ${messageOf(error)}.`);
  }
}

/** Moves the table's sequences past the loaded rows, and analyses it before the read models are built. */
async function settle(db: Sql, { name, columns }: TableSchema): Promise<void> {
  for (const column of columns.filter(({ sequence }) => sequence !== null)) {
    await sql`select setval(${column.sequence}, max(${sql.id(column.name)})) from ${sql.id(name)}`.execute(db);
  }
  await sql`analyze ${sql.id(name)}`.execute(db);
}
