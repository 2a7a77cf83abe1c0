import { Migrator, sql, type Migration } from 'kysely';
import { NO_TIME_LIMIT, type Database, type Sql } from './database';
import { CannotStart, messageOf } from './errors';

/** SQL by name, such as `accounts/0001`. A migration that has been released is never edited. */
export type Migrations = Readonly<Record<string, string>>;

export function migrate(database: Database, migrations: Migrations): Promise<void> {
  // Kysely takes its own lock only after it has made its tables, which is too late on an empty database.
  return database.exclusively(() => migrateOn(database.sql, migrations));
}

/** With `inTransaction`, `db` is one connection on which the caller has begun a transaction. */
export async function migrateOn(db: Sql, migrations: Migrations, { inTransaction = false } = {}): Promise<void> {
  const steps = Object.entries(migrations).map(([name, script]): [string, Migration] => [
    name,
    { up: (on: Sql) => (inTransaction ? runInSavepoint(on, script) : run(on, script)) },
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

async function run(db: Sql, script: string): Promise<void> {
  await sql`${NO_TIME_LIMIT}; ${sql.raw(script)}`.execute(db);
}

/** Kysely could not let go of its lock in a failed transaction, and would report that in place of the cause. */
async function runInSavepoint(db: Sql, script: string): Promise<void> {
  await sql`savepoint migration`.execute(db);
  try {
    await run(db, script);
  } catch (error) {
    await sql`rollback to savepoint migration`.execute(db);
    throw error;
  }
}
