import { median, report } from './measure';
import { withDataFolder, withServerProcess } from './process';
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

await withDataFolder((env) => measureStarts('embedded', env));
await withPostgres((url) => measureStarts('PostgreSQL', environmentFor(url)));
