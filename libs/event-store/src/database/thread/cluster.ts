import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { syncAndMakePrivate, syncFolder, SyncingFS } from './durable-files';

const DURABLE_SETTINGS = [
  // The default, fdatasync, does nothing in PGlite.
  'wal_sync_method=fsync',
  'min_wal_size=32MB',
  'max_wal_size=64MB',
  // Moves wait while a table is analysed, so its sample is a fifth of the usual.
  'default_statistics_target=20',
];
/** `-F` turns fsync off. */
const DURABLE_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...DURABLE_SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** Opens a cluster, or makes it. A commit is on the disk before it is answered. */
export async function openDurable(cluster: string): Promise<PGlite> {
  if (!existsSync(cluster)) await create(cluster);
  else if (isOpenToOthers(cluster)) syncAndMakePrivate(cluster);
  return start({ fs: new SyncingFS(cluster) }, DURABLE_PARAMS);
}

export function openUnsynced(cluster: string): Promise<PGlite> {
  return start({ dataDir: cluster }, PGlite.defaultStartParams);
}

async function start(options: PGliteOptions, params: readonly string[]): Promise<PGlite> {
  // A start that fails throws only "Aborted()", and prints its reason.
  let reason: string | undefined;
  return PGlite.create({
    ...options,
    startParams: [...params],
    onStderr(line) {
      reason ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return false;
    },
  }).catch((error: unknown) => {
    throw reason === undefined ? error : new Error(reason);
  });
}

/** A new cluster is made aside and then renamed, so that a first start that is interrupted leaves no half of one. */
async function create(cluster: string): Promise<void> {
  const unfinished = `${cluster}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { mode: 0o700 });
  await (await openUnsynced(unfinished)).close();
  syncAndMakePrivate(unfinished);
  renameSync(unfinished, cluster);
  syncFolder(dirname(cluster));
  syncFolder(dirname(dirname(cluster)));
}

/**
 * Whether other users have access, as after copying a folder or with one of Rollbook 0.1.0. Windows has no such modes.
 */
function isOpenToOthers(path: string): boolean {
  return process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0;
}
