import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@rollbook/harness';
import { lockFolder } from './folder-lock';

describe('a data folder that a process of the same id holds in another container', () => {
  const folder = scratchFolder();
  const mark = join(folder, 'locks', String(process.pid));

  it('is refused while that process lives', async () => {
    const letGo = await lockFolder(folder);
    writeFileSync(mark, 'pid:[1]');
    const writtenAt = statSync(mark).mtimeMs;

    await expect(lockFolder(folder)).rejects.toThrow(`is in use by process ${process.pid}.`);
    expect(statSync(mark).mtimeMs).toBeGreaterThan(writtenAt);
    letGo();
  });

  it('is taken over once it has died, though its id is alive here', async () => {
    const other = join(folder, 'locks', String(process.ppid));
    writeFileSync(other, 'pid:[1]');
    const almostStale = new Date(Date.now() - 14_800);
    utimesSync(other, almostStale, almostStale);

    const letGo = await lockFolder(folder);
    expect(readdirSync(join(folder, 'locks'))).toEqual([String(process.pid)]);
    letGo();
  });
});
