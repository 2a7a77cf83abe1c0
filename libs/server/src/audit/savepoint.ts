import { isTransient, messageOf, type Sql } from '@rollbook/event-store';
import { sql } from 'kysely';

/** Runs work in a savepoint, so that a statement that fails on damaged data is reported and the audit goes on. */
export async function attempt(db: Sql, work: () => Promise<void>, { keep = false } = {}): Promise<string | null> {
  await sql`savepoint attempt`.execute(db);
  let problem: string | null = null;
  try {
    await work();
  } catch (error) {
    if (isTransient(error)) throw error;
    problem = messageOf(error).replace(/\s+/g, ' ');
  }
  if (problem !== null || !keep) await sql`rollback to savepoint attempt`.execute(db);
  await sql`release savepoint attempt`.execute(db);
  return problem;
}
