import { checkpoints, type Database, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { appliedMigrations, tablesIn, type TableSchema } from './catalogue';
import { BACKUP_FORMAT, BACKUP_FORMAT_VERSION, BLOCK_ROWS, rowsIn, Seals, type BackupHeader } from './format';
import { inLongTransaction } from './transaction';

export interface BackupPlan {
  /** Tables that are left out of the backup. */
  readonly transientTables: readonly string[];
  /** Takes whole lines. No more are read from the database until it has answered. */
  write(text: string): Promise<void> | void;
  onProgress?(rows: number, total: number): void;
}

const BOOKKEEPING = ['migrations', 'migrations_lock', 'projections', 'followers', 'snapshots'];

/** Writes one snapshot of all that cannot be rebuilt. It changes nothing, and holds up no command. */
export function backUp(database: Database, plan: BackupPlan): Promise<BackupHeader> {
  return inLongTransaction(database, 'rollback', async (db) => {
    const tables = await lastingTables(db, plan.transientTables);
    const header = await headerOf(db, tables);
    const seals = new Seals();
    const writeSealed = (lines: string[]) => plan.write(`${lines.join('\n')}\n${seals.after(lines)}\n`);

    await writeSealed([JSON.stringify(header)]);
    let written = 0;
    for (const table of tables) {
      for await (const rows of blocksOf(db, table)) {
        await writeSealed(rows);
        written += rows.length;
        plan.onProgress?.(written, rowsIn(header));
      }
    }
    return header;
  });
}

/** All tables but those that are excluded by name, so that a new feature's table is backed up by default. */
async function lastingTables(db: Sql, transient: readonly string[]): Promise<TableSchema[]> {
  const readModels = await checkpoints(db).selectFrom('projections').select('tables').execute();
  const leftOut = new Set([...BOOKKEEPING, ...transient, ...readModels.flatMap(({ tables }) => tables)]);
  return (await tablesIn(db)).filter(({ name }) => !leftOut.has(name));
}

async function headerOf(db: Sql, tables: readonly TableSchema[]): Promise<BackupHeader> {
  const header: BackupHeader = {
    format: BACKUP_FORMAT,
    formatVersion: BACKUP_FORMAT_VERSION,
    takenAt: new Date().toISOString(),
    migrations: await appliedMigrations(db),
    tables: [],
  };
  for (const { name, columns } of tables) {
    const { rows } = await sql<{ count: number }>`select count(*) from ${sql.id(name)}`.execute(db);
    header.tables.push({ name, columns: columns.map((column) => column.name), rows: rows[0]?.count ?? 0 });
  }
  return header;
}

/** Each value is PostgreSQL's own text for it, which loses nothing whatever its type. */
async function* blocksOf(db: Sql, { name, columns, key }: TableSchema): AsyncGenerator<string[]> {
  const values = sql.join(columns.map((column) => sql`${sql.id(column.name)}::text`));
  const order = key.length > 0 ? sql`order by ${sql.join(key.map((column) => sql.id('t', column)))}` : sql``;
  await sql`declare backup no scroll cursor for
    select array_to_json(array[${values}]::text[])::text as line from ${sql.id(name)} t ${order}`.execute(db);
  for (let more = true; more;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(BLOCK_ROWS)} from backup`.execute(db);
    if (rows.length > 0) yield rows.map(({ line }) => line);
    more = rows.length === BLOCK_ROWS;
  }
  await sql`close backup`.execute(db);
}
