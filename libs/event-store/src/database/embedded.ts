import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { Loop } from '../loop';
import { copyCluster } from './cluster-copy';
import { Database } from './database';
import { syncAndMakePrivate, syncFolder, SyncingFS } from './durable-files';
import { EmbeddedPool } from './embedded-pool';
import { CannotStart, messageOf } from './errors';
import { lockFolder, mayBeInUse } from './folder-lock';
import { types } from './pool';
import { Session } from './session';
import { keepUp, UPKEEP_EVERY_MS } from './upkeep';

const SETTINGS = [
  // The default, fdatasync, does nothing in PGlite.
  'wal_sync_method=fsync',
  'min_wal_size=32MB',
  'max_wal_size=64MB',
  // Players wait while a table is analysed, so its sample is a fifth of the usual.
  'default_statistics_target=20',
];
/** `-F` turns fsync off. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** PostgreSQL in this process. A commit is on the disk before it is answered. */
export function openEmbedded(folder: string): Promise<Database> {
  return open(folder, async (undos) => {
    undos.push(await lockFolder(folder));
    return Session.open({ fs: new SyncingFS(await clusterIn(folder)), startParams: START_PARAMS });
  });
}

/** For work that changes nothing. If a server may be using the folder, this is a copy that goes when it is closed. */
export function openEmbeddedToRead(folder: string): Promise<Database> {
  if (!mayBeInUse(folder)) return openEmbedded(folder);
  return open(folder, async (undos) => {
    const copy = await copyCluster(join(folder, 'postgres'));
    undos.push(copy.remove);
    return Session.open({ dataDir: copy.path });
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

/** A new cluster is made aside and then renamed, so that a first start that is interrupted leaves no half of one. */
async function clusterIn(folder: string): Promise<string> {
  const cluster = join(folder, 'postgres');
  if (!existsSync(cluster)) {
    const unfinished = `${cluster}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    mkdirSync(unfinished, { mode: 0o700 });
    await (await Session.open({ dataDir: unfinished })).close();
    syncAndMakePrivate(unfinished);
    renameSync(unfinished, cluster);
    syncFolder(folder);
    syncFolder(dirname(folder));
  } else if (isOpenToOthers(cluster)) syncAndMakePrivate(cluster);
  return cluster;
}

/**
 * Whether other users have access, as after copying a folder or with one of Rollbook 0.1.0. Windows has no such modes.
 */
function isOpenToOthers(path: string): boolean {
  return process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0;
}
