import { join } from 'node:path';
import pg from 'pg';
import { Loop } from '../loop';
import { copyCluster } from './cluster-copy';
import { Database } from './database';
import { EmbeddedPool } from './embedded-pool';
import { CannotStart, messageOf } from './errors';
import { lockFolder, mayBeInUse } from './folder-lock';
import { types } from './pool';
import { Session } from './session';
import { keepUp, UPKEEP_EVERY_MS } from './upkeep';

/** PostgreSQL on a thread of this process. A commit is on the disk before it is answered. */
export function openEmbedded(folder: string): Promise<Database> {
  return open(folder, async (undos) => {
    undos.push(await lockFolder(folder));
    return Session.open({ cluster: join(folder, 'postgres'), durable: true });
  });
}

/** For work that changes nothing. If a server may be using the folder, this is a copy that goes when it is closed. */
export function openEmbeddedToRead(folder: string): Promise<Database> {
  if (!mayBeInUse(folder)) return openEmbedded(folder);
  return open(folder, async (undos) => {
    const copy = await copyCluster(join(folder, 'postgres'));
    undos.push(copy.remove);
    return Session.open({ cluster: copy.path, durable: false });
  });
}

async function open(folder: string, start: (undos: (() => void)[]) => Promise<Session>): Promise<Database> {
  const undos: (() => void)[] = [];
  const letGo = () => undos.splice(0).forEach((undo) => undo());
  try {
    return databaseOn(await start(undos), folder, letGo);
  } catch (error) {
    letGo();
    if (error instanceof CannotStart) throw error;
    throw new CannotStart(`Cannot open the data folder ${folder} (ROLLBOOK_DATA): ${messageOf(error)}.`);
  }
}

function databaseOn(session: Session, folder: string, letGo: () => void): Database {
  let upkeep: Loop | undefined;
  const database: Database = new Database({
    embedded: true,
    pool: new EmbeddedPool(session, types),
    async poolFor(schema) {
      const pool = new EmbeddedPool(session);
      await pool.query(`set search_path = public, ${pg.escapeIdentifier(schema)}`);
      return pool;
    },
    load: () => ({ busy: Number(session.lock.isLocked()), idle: Number(!session.lock.isLocked()), waiting: 0 }),
    watch(logger) {
      const work = (signal: AbortSignal) => keepUp(database.sql, folder, signal);
      upkeep ??= new Loop({ name: "The database's upkeep", everyMs: UPKEEP_EVERY_MS, logger, work });
    },
    failed: session.failed.then((cause) => {
      letGo();
      return `The database in ${folder} has stopped: ${cause}. Every answered command is stored. Mend that, and start again.`;
    }),
    async close() {
      await upkeep?.stop();
      await session.close();
      letGo();
    },
  });
  return database;
}
