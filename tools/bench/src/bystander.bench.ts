import { setTimeout } from 'node:timers/promises';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { createClient } from 'rollbook/client';
import { itemAt } from 'rollbook/engine';
import { readSettings } from '@rollbook/server';
import { withTables } from './load/tables';
import { report, scaled, timeEach } from './measure';
import { withDataFolder, withServerProcess } from './process';
import { environmentFor, withPostgres, withServer } from './stage';
import { floodsOn, post } from './worst/floods';
import { buildWorld } from './worst/world';
import { worstQueries } from './worst/worst-queries';

const TARGET_MS = 250;
const BETWEEN_MOVES_MS = 20;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };
const ONLY = new RegExp(process.env.ROLLBOOK_BENCH_ONLY ?? '');

interface Attack {
  readonly name: string;
  readonly run: () => Promise<unknown>;
}

/** The longest that two players wait for a move, or a stranger for a look at their match, while each attack runs. */
function watch(url: string, attacks: readonly Attack[]) {
  return withTables([url], 1, {}, async (tables) => {
    const { id, move } = itemAt(tables, 0);
    const stranger = createClient({ url, retryForMs: 0 });
    const steps = [move, () => stranger.request(`{ match(id: "${id}") { version view } }`)];
    for (const step of steps) await step();
    const waits = [];
    for (const { name, run } of attacks) {
      const attack = { running: true };
      const ended = run().finally(() => (attack.running = false));
      let ms = 0;
      while (attack.running) {
        ms = Math.max(ms, ...(await timeEach(steps.length, (index) => itemAt(steps, index)())));
        await setTimeout(BETWEEN_MOVES_MS);
      }
      await ended;
      waits.push({ name, ms });
    }
    return waits.toSorted((one, other) => other.ms - one.ms);
  });
}

async function measure(way: string, env: Record<string, string>): Promise<void> {
  const { world, queries } = await withServer(
    '',
    async (server) => {
      const built = await buildWorld(server, { matches: scaled(60), sample: scaled(10_000) });
      const client = createClient({ url: server.url, token: built.token });
      const ask = (query: string) => client.request(query).catch(() => undefined);
      return { world: built, queries: await worstQueries(server.app.get(GraphQLSchemaHost).schema, built, ask) };
    },
    { settings: readSettings(env) },
  );

  // With its rate, the sender would be refused after a few of these.
  const single = await withServerProcess({ ...env, ...SMALL_HEAP }, (url) =>
    watch(
      url,
      queries
        .filter(({ name }) => ONLY.test(name))
        .map(({ name, query }) => ({ name, run: () => post(url, world.token, query) })),
    ),
  );
  console.log(`  ${way}: the longest waits behind ${single.length} worst queries (target: under ${TARGET_MS})`);
  for (const { name, ms } of single.slice(0, 5)) report(`  ${name}`.slice(0, 72), ms, 'ms');

  // Each flood meets a node that has forgotten the one before.
  for (const [name, flood] of Object.entries(floodsOn(world, queries)).filter(([each]) => ONLY.test(each))) {
    const [wait] = await withServerProcess({ ...env, ...SMALL_HEAP, ROLLBOOK_RATE_LIMITS: 'on' }, async (url) => {
      // An unknown token is looked up at the expense of its address, which here is also the stranger's.
      await post(url, world.token, '{ me { id } }');
      return watch(url, [{ name, run: () => flood(url) }]);
    });
    report(`${way}: behind ${name}`, wait?.ms ?? NaN, 'ms');
  }
}

await withPostgres((database) => measure('PostgreSQL', environmentFor(database)));
await withDataFolder((env) => measure('embedded', env));
