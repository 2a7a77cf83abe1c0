import { setTimeout } from 'node:timers/promises';
import type { EventStore, Projection } from '@rollbook/event-store';
import { catchUp, multiplyHistory, playSample } from './history';
import { report, scaled } from './measure';
import { withPostgres, withServer } from './stage';

const SIZES = [100_000, 1_000_000].map(scaled);
const LOOK_EVERY_MS = 25;

/** From the order to rebuild until the new tables serve. Answers with the most memory that it saw in use. */
async function rebuild({ projections }: EventStore, projection: Projection): Promise<number> {
  let peak = 0;
  await projections.rebuild(projection);
  while ((await projections.statuses()).some(({ rebuilding }) => rebuilding !== null)) {
    peak = Math.max(peak, process.memoryUsage.rss());
    await setTimeout(LOOK_EVERY_MS);
  }
  return peak;
}

for (const size of SIZES) {
  await withPostgres(async (url) => {
    await withServer(url, async (server) => {
      await playSample(server);
      await multiplyHistory(server, size);
    });
    await withServer(url, async (server) => {
      await catchUp(server);
      const events = await server.store.log.head();
      const what = `${events.toLocaleString('en')} events`;
      let peak = 0;
      for (const projection of server.store.projections.all) {
        const began = performance.now();
        peak = Math.max(peak, await rebuild(server.store, projection));
        const perSecond = events / ((performance.now() - began) / 1000);
        if (size === SIZES.at(-1)) report(`${projection.name} over ${what} (target: 50,000)`, perSecond, 'a second');
      }
      report(`peak memory of all rebuilds over ${what}`, peak / 2 ** 20, 'MB');
    });
  });
}
