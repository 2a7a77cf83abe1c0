import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CannotStart, codeOf } from './errors';

/**
 * A process id means nothing in another container, so a lock file also names its namespace, and is touched regularly.
 */
const PID_NAMESPACE = existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : '';
const TOUCH_EVERY_MS = 1000;
const UNTOUCHED_FOR_DEAD_MS = 15_000;

const heldHere = new Set<string>();

/**
 * Locks a data folder, and returns a function that unlocks it. Each process writes its own lock file and then looks for
 * others, so two that start together cannot both succeed.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  mkdirSync(join(folder, 'locks'), { recursive: true, mode: 0o700 });
  const locks = realpathSync(join(folder, 'locks'));
  const inUse = (pid: number | string) =>
    new CannotStart(`The data folder ${folder} is in use by process ${pid}. Stop it, or set ROLLBOOK_DATA to another.`);
  for (const pid of readdirSync(locks).filter((name) => isOfAnotherContainer(join(locks, name)))) {
    if (await isBeingTouched(join(locks, pid))) throw inUse(pid);
    rmSync(join(locks, pid), { force: true });
  }
  if (heldHere.has(locks)) throw inUse(process.pid);

  const mine = join(locks, String(process.pid));
  writeFileSync(mine, PID_NAMESPACE);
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
  const touch = () => void utimes(mine, new Date(), new Date()).catch(() => undefined);
  const touching = setInterval(touch, TOUCH_EVERY_MS).unref();
  return () => {
    clearInterval(touching);
    heldHere.delete(locks);
    rmSync(mine, { force: true });
  };
}

/**
 * Whether the folder has a lock file. Its process may be dead, which cannot be known if it was in another container.
 */
export function mayBeInUse(folder: string): boolean {
  const locks = join(folder, 'locks');
  return existsSync(locks) && readdirSync(locks).length > 0;
}

function isOfAnotherContainer(mark: string): boolean {
  return existsSync(mark) && !['', PID_NAMESPACE].includes(readFileSync(mark, 'utf8'));
}

async function isBeingTouched(mark: string): Promise<boolean> {
  const before = touchedAt(mark);
  const deadAt = Math.min(before, Date.now()) + UNTOUCHED_FOR_DEAD_MS;
  while (Date.now() < deadAt && touchedAt(mark) === before) await setTimeout(TOUCH_EVERY_MS / 10);
  return touchedAt(mark) > before;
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
  return touchedAt(file) > Date.now() - uptime() * 1000;
}

function touchedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
