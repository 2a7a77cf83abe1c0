import { Migrator, sql, type Migration } from 'kysely';
import type { Logger } from 'pino';
import { NO_TIME_LIMIT, type Database, type Sql } from './database';
import { CannotStart, messageOf } from './errors';

/** SQL, or for a long one a function that tells what share of its work is done. */
type Script = string | ((db: Sql, onProgress: (share: number) => void) => Promise<void>);

/** By name, such as `accounts/0001`. A migration that has been released is never edited. */
export type Migrations = Readonly<Record<string, Script>>;

interface Options {
  /** `db` is one connection, on which the caller has begun a transaction. */
  readonly inTransaction?: boolean;
  readonly logger?: Logger;
}

/** All that are due run in one transaction, so a kill leaves the database as it was. */
export function migrate(database: Database, migrations: Migrations, logger: Logger): Promise<void> {
  // Kysely takes its own lock only after it has made its tables, which is too late on an empty database.
  return database.exclusively(() => migrateOn(database.sql, migrations, { logger }));
}

export async function migrateOn(
  db: Sql,
  migrations: Migrations,
  { inTransaction = false, logger }: Options = {},
): Promise<void> {
  const steps = Object.entries(migrations).map(([name, script]): [string, Migration] => [
    name,
    { up: (on: Sql) => (inTransaction ? runInSavepoint : run)(on, script, progressOf(name, logger)) },
  ]);
  const migrator = new Migrator({
    db,
    disableTransactions: inTransaction,
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) },
    migrationTableName: 'migrations',
    migrationLockTableName: 'migrations_lock',
    // Each feature numbers its own.
    allowUnorderedMigrations: true,
  });
  const { error } = await migrator.migrateToLatest();
  if (error === undefined) return;
  const problem = messageOf(error);
  throw new CannotStart(
    /previously executed migration .* is missing/.test(problem)
      ? 'The database was last used by a newer Rollbook. Upgrade this one.'
      : `Cannot set the database up: ${problem}.`,
    { cause: error },
  );
}

function progressOf(migration: string, logger?: Logger): (share: number) => void {
  let told: number | undefined;
  return (share) => {
    const percent = Math.floor(share * 100);
    if (percent !== told) logger?.info({ migration }, `Upgrading the database: ${percent}% of ${migration}`);
    told = percent;
  };
}

async function run(db: Sql, script: Script, onProgress: (share: number) => void): Promise<void> {
  await NO_TIME_LIMIT.execute(db);
  await (typeof script === 'string' ? sql.raw(script).execute(db) : script(db, onProgress));
}

/** Kysely could not let go of its lock in a failed transaction, and would report that in place of the cause. */
async function runInSavepoint(db: Sql, script: Script, onProgress: (share: number) => void): Promise<void> {
  await sql`savepoint migration`.execute(db);
  try {
    await run(db, script, onProgress);
  } catch (error) {
    await sql`rollback to savepoint migration`.execute(db);
    throw error;
  }
}
