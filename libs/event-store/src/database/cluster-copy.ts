import { constants, rmSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, statfs, utimes } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf } from './errors';

const PREFIX = 'postgres.reading-';
const UNFINISHED_PREFIX = 'postgres.copying-';
const CONTROL_FILE = 'global/pg_control';
const WAL = 'pg_wal';
const MAX_ATTEMPTS = 3;
/** Free disk space that a copy must leave for the running server. */
const SPARE_BYTES = 128 * 2 ** 20;
/** A copy's modification time is renewed while it is in use. A process id would mean nothing in another container. */
const TOUCH_EVERY_MS = 10_000;
const ABANDONED_AFTER_MS = 10 * 60_000;

/**
 * Copies a cluster that is in use to a private folder beside it, as pg_basebackup does: the data first, however torn,
 * and then the WAL, from which the copy recovers when it is opened. That holds as long as no checkpoint comes between.
 */
export async function copyCluster(cluster: string): Promise<{ path: string; remove: () => void }> {
  await demandRoomFor(cluster);
  let path = await mkdtemp(join(dirname(cluster), UNFINISHED_PREFIX));
  const touch = () => void utimes(path, new Date(), new Date()).catch(() => undefined);
  const touching = setInterval(touch, TOUCH_EVERY_MS).unref();
  function remove(): void {
    clearInterval(touching);
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true });
  }
  process.on('exit', remove);
  try {
    for (let attempt = 1; !(await copyBetweenCheckpoints(cluster, path)); attempt++) {
      if (attempt === MAX_ATTEMPTS) throw new Error('its server keeps restarting, so it cannot be copied');
      for (const name of await readdir(path)) await rm(join(path, name), { recursive: true });
    }
    const finished = join(dirname(path), basename(path).replace(UNFINISHED_PREFIX, PREFIX));
    await rename(path, finished);
    path = finished;
    return { path, remove };
  } catch (error) {
    remove();
    throw error;
  }
}

/** While this is true, the server puts its checkpoints off. */
export async function isBeingCopied(folder: string): Promise<boolean> {
  return (await copiesIn(folder)).some(({ name, abandoned }) => name.startsWith(UNFINISHED_PREFIX) && !abandoned);
}

export async function removeAbandonedCopies(folder: string): Promise<void> {
  for (const { name, abandoned } of await copiesIn(folder)) {
    // A copy that was left by root cannot be removed, and that must not stop the upkeep.
    if (abandoned) await rm(join(folder, name), { recursive: true }).catch(() => undefined);
  }
}

async function copiesIn(folder: string) {
  const names = (await readdir(folder)).filter((name) => name.startsWith(PREFIX) || name.startsWith(UNFINISHED_PREFIX));
  return Promise.all(
    names.map(async (name) => {
      const touchedAt = (await unlessGone(stat(join(folder, name))))?.mtimeMs ?? 0;
      return { name, abandoned: touchedAt < Date.now() - ABANDONED_AFTER_MS };
    }),
  );
}

/** False if a checkpoint came, which always rewrites the control file. */
async function copyBetweenCheckpoints(cluster: string, copy: string): Promise<boolean> {
  const control = await readFile(join(cluster, CONTROL_FILE));
  await copyFolder(cluster, copy);
  await copyFolder(join(cluster, WAL), join(copy, WAL));
  return control.equals(await readFile(join(cluster, CONTROL_FILE)));
}

async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of (await unlessGone(readdir(from, { withFileTypes: true }))) ?? []) {
    if (entry.name === WAL) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await copyFolder(source, target);
    else await unlessGone(copyFile(source, target, constants.COPYFILE_FICLONE));
  }
}

async function demandRoomFor(cluster: string): Promise<void> {
  let needed = SPARE_BYTES;
  for (const name of await readdir(cluster, { recursive: true }))
    needed += (await unlessGone(stat(join(cluster, name))))?.size ?? 0;
  const { bavail, bsize } = await statfs(cluster);
  if (bavail * bsize >= needed) return;
  throw new Error(
    `reading it beside its server takes ${Math.ceil(needed / 2 ** 20)} MB of free disk. Make room, or stop the server`,
  );
}

/** Ignores a file that has vanished. A table may be dropped during the copy, and the WAL then records that. */
async function unlessGone<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}
