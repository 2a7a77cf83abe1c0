import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { CannotStart, codeOf } from './errors';

const heldHere = new Set<string>();

/**
 * Keeps other processes out of a data folder, and returns the way to let go.
 * Each process leaves its mark and then looks for others, so two that start together cannot both get in.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(join(folder, 'locks'), { recursive: true, mode: 0o700 });
  const locks = realpathSync(join(folder, 'locks'));
  const inUse = (pid: number) =>
    new CannotStart(`The data folder ${folder} is in use by process ${pid}. Stop it, or set ROLLBOOK_DATA to another.`);
  if (heldHere.has(locks)) throw inUse(process.pid);

  const mine = join(locks, String(process.pid));
  writeFileSync(mine, '');
  const others = readdirSync(locks)
    .map(Number)
    .filter((pid) => pid > 0 && pid !== process.pid);
  const holder = others.find((pid) => isAlive(pid) && wasWrittenSinceBoot(join(locks, String(pid))));
  if (holder !== undefined) {
    rmSync(mine);
    throw inUse(holder);
  }
  for (const pid of others) rmSync(join(locks, String(pid)), { force: true });
  heldHere.add(locks);
  return () => {
    heldHere.delete(locks);
    rmSync(mine, { force: true });
  };
}

/** Also true of a process that is dead, since one in another container cannot be told from that. */
export function mayBeInUse(folder: string): boolean {
  const locks = join(folder, 'locks');
  return existsSync(locks) && readdirSync(locks).length > 0;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** After a reboot the same process id belongs to something else. */
function wasWrittenSinceBoot(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Date.now() - uptime() * 1000;
}
