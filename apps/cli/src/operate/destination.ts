import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { codeOf, messageOf } from '@rollbook/event-store';
import { Failure, UNUSABLE } from '../failure';

type Write = (text: string) => Promise<void>;

const PROBLEMS = new Map([
  ['ENOENT', 'there is no such folder'],
  ['ENOTDIR', 'there is no such folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['ENOSPC', 'the disk is full'],
  ['EPIPE', 'its reader has gone'],
]);

/** Lets `fill` write secrets to a file, or with `-` to stdout. A file is replaced only by a whole one that is on the disk. */
export async function writePrivately<Result>(file: string, fill: (write: Write) => Promise<Result>): Promise<Result> {
  const io = <Value>(doing: Promise<Value>) =>
    doing.catch((error: unknown) => {
      const problem = PROBLEMS.get(codeOf(error) ?? '') ?? messageOf(error);
      throw new Failure(`Cannot write ${file === '-' ? 'to stdout' : file}: ${problem}.`, UNUSABLE);
    });
  async function fillFile(path: string, flags: 'w' | 'wx'): Promise<Result> {
    const handle = await io(open(path, flags, 0o600));
    try {
      const result = await fill((text) => io(handle.writeFile(text)));
      if (flags === 'wx') await io(handle.sync());
      return result;
    } finally {
      await handle.close();
    }
  }

  if (file === '-') return fill((text) => io(toStdout(text)));
  const existing = await stat(file).catch(() => null);
  // A pipe or a device must be written to, and not replaced.
  if (existing && !existing.isFile()) return fillFile(file, 'w');

  const target = existing ? await io(realpath(file)) : file;
  return withScratchFile(`${target}.${randomBytes(4).toString('hex')}.partial`, async (partial) => {
    const result = await fillFile(partial, 'wx');
    await io(rename(partial, target));
    await syncFolder(dirname(target));
    return result;
  });
}

function toStdout(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Removes the file when the work ends, also by a signal. */
async function withScratchFile<Result>(path: string, work: (path: string) => Promise<Result>): Promise<Result> {
  function remove(): void {
    if (existsSync(path)) rmSync(path);
  }
  function interrupt(signal: NodeJS.Signals): void {
    remove();
    process.exit(128 + constants.signals[signal]);
  }
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await work(path);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    remove();
  }
}

/** Makes the new name outlive a power cut, where the system allows it. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}
