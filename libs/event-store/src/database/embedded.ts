import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { Database } from './database';
import { EmbeddedPool, Session } from './embedded-pool';
import { CannotStart, messageOf } from './errors';
import { lockFolder } from './folder-lock';
import { types } from './pool';

/** PostgreSQL in this process, spoken to through pg so that values come back as they do from a server. */
export async function openEmbedded(folder: string): Promise<Database> {
  let unlock: (() => void) | undefined;
  try {
    const release = (unlock = lockFolder(folder));
    const pglite = await PGlite.create(await clusterIn(folder));
    const session = new Session(pglite);
    await session.client.connect();
    await session.client.query('set search_path = public');
    return new Database({
      embedded: true,
      pool: new EmbeddedPool(session, types),
      async poolFor(schema) {
        const pool = new EmbeddedPool(session);
        await pool.query(`set search_path = public, ${pg.escapeIdentifier(schema)}`);
        return pool;
      },
      load: () => ({ busy: Number(session.lock.isLocked()), idle: Number(!session.lock.isLocked()), waiting: 0 }),
      async close() {
        await session.lock.runExclusive(() => pglite.close());
        release();
      },
    });
  } catch (error) {
    unlock?.();
    if (error instanceof CannotStart) throw error;
    throw new CannotStart(`Cannot open the data folder ${folder} (ROLLBOOK_DATA): ${messageOf(error)}.`);
  }
}

/** A new cluster is made aside and then renamed, so that a first start that is interrupted leaves no half of one. */
async function clusterIn(folder: string): Promise<string> {
  const cluster = join(folder, 'postgres');
  if (!existsSync(cluster)) {
    const unfinished = `${cluster}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    renameSync(unfinished, cluster);
  }
  return cluster;
}
