import { setTimeout } from 'node:timers/promises';
import type { Client } from 'rollbook/client';
import { z } from 'zod';
import { catchUp, logInAsAdmin, multiplyHistory, playSample } from './history';
import { report, scaled } from './measure';
import { residentBytes, withServerProcess } from './process';
import { environmentFor, withPostgres, withServer } from './stage';

const SIZES = [100_000, 1_000_000].map(scaled);
const LOOK_EVERY_MS = 100;

const STATUSES = '{ admin { projections { name position rebuilding } } }';
const statusesSchema = z.object({
  projections: z.array(z.object({ name: z.string(), position: z.number(), rebuilding: z.number().nullable() })),
});

async function statuses(admin: Client) {
  return statusesSchema.parse((await admin.request(STATUSES)).admin).projections;
}

/** From an admin's order until the new tables serve. Answers with the most memory that it saw the node use. */
async function rebuild(url: string, admin: Client, name: string): Promise<number> {
  let peak = 0;
  await admin.request(`mutation { rebuildProjection(name: "${name}") { name } }`);
  while ((await statuses(admin)).some(({ rebuilding }) => rebuilding !== null)) {
    peak = Math.max(peak, await residentBytes(url));
    await setTimeout(LOOK_EVERY_MS);
  }
  return peak;
}

for (const size of SIZES) {
  await withPostgres(async (database) => {
    await withServer(database, async (server) => {
      await playSample(server);
      await multiplyHistory(server, size);
    });
    await withServer(database, catchUp);
    await withServerProcess(environmentFor(database), async (url) => {
      const admin = await logInAsAdmin({ url });
      const what = `${size.toLocaleString('en')} events`;
      let peak = 0;
      for (const { name, position: events } of await statuses(admin)) {
        const began = performance.now();
        peak = Math.max(peak, await rebuild(url, admin, name));
        const perSecond = events / ((performance.now() - began) / 1000);
        if (size === SIZES.at(-1)) report(`${name} over ${what} (target: 50,000)`, perSecond, 'a second');
      }
      report(`the node's peak memory in all rebuilds over ${what}`, peak / 2 ** 20, 'MB');
    });
  });
}
