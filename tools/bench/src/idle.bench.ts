import { setTimeout } from 'node:timers/promises';
import { itemAt } from 'rollbook/engine';
import { withTables } from './load/tables';
import { median, percentile, report, scaled, timeEach } from './measure';
import { withEmbeddedProcess, withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

const WARM_UP_MOVES = scaled(2000);
const MOVES = scaled(200);
/** Long enough for the projections to have finished with the move before. */
const PAUSE_MS = 100;

async function timeMoves(way: string, urls: readonly string[]): Promise<void> {
  const samples = await withTables(urls, 1, {}, async (tables) => {
    await timeEach(WARM_UP_MOVES, itemAt(tables, 0).move);
    const timed: number[] = [];
    while (timed.length < MOVES) {
      await setTimeout(PAUSE_MS);
      timed.push(...(await timeEach(1, itemAt(tables, 0).move)));
    }
    return timed;
  });
  report(`${way}: a move until both seats have it, median (target: under 5)`, median(samples), 'ms');
  report(`${way}: the same, p99`, percentile(samples, 0.99), 'ms');
}

await withPostgres((database) =>
  withServerProcess(environmentFor(database), async (one) => {
    await timeMoves('one node', [one]);
    await withServerProcess(environmentFor(database), (other) => timeMoves('two nodes', [one, other]));
  }),
);
await withEmbeddedProcess((url) => timeMoves('embedded', [url]));
