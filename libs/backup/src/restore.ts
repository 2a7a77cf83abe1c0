import { migrateOn, type Database, type Migrations, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { appliedMigrations, tablesIn, type TableSchema } from './catalogue';
import { BadBackup, rowsIn, type BackupHeader } from './format';
import { loadTable } from './load-table';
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
  let read = 0;
  async function* counted(blocks: AsyncIterable<Block>) {
    for await (const block of blocks) {
      yield block;
      read += block.rows.length;
      plan.onProgress?.(read, rowsIn(header));
    }
  }
  // A server that starts meanwhile waits for the lock, and then finds the whole store.
  return database.exclusively(() =>
    inLongTransaction(database, 'commit', async (db) => {
      if ((await appliedMigrations(db)).length > 0) throw new StoreNotEmpty();
      const tables = await tablesMadeBy(db, migrationsThen);
      for (const saved of header.tables) {
        const table = tables.get(saved.name);
        const blocks = counted(reader.blocksOf(saved));
        if (table) await loadTable(db, table, saved, blocks);
        else while (!(await blocks.next()).done);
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
