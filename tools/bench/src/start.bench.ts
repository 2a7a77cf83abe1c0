import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, report } from './measure';
import { withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

const RESTARTS = 3;

async function measureStarts(way: string, env: Record<string, string>): Promise<void> {
  const seconds: number[] = [];
  for (let start = 0; start <= RESTARTS; start++) {
    const began = performance.now();
    seconds.push(await withServerProcess(env, () => (performance.now() - began) / 1000));
  }
  report(`${way}: ready at the first start`, seconds[0] ?? NaN, 's');
  report(`${way}: ready at a later start, median of ${RESTARTS}`, median(seconds.slice(1)), 's');
}

const folder = mkdtempSync(join(tmpdir(), 'rollbook-bench-'));
try {
  await measureStarts('embedded', { ...environmentFor(''), ROLLBOOK_DATA: folder });
} finally {
  rmSync(folder, { recursive: true });
}
await withPostgres((url) => measureStarts('PostgreSQL', environmentFor(url)));
