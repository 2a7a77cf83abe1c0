import { fileURLToPath } from 'node:url';
import { sum } from 'rollbook/engine';
import { messageOf } from '@rollbook/event-store';
import { Command, InvalidArgumentError, Option } from 'commander';
import { plantFault } from './checks';
import { Cluster } from './cluster';
import { DISK_FAULTS } from './disk-faults';
import { EmbeddedSite } from './embedded-site';
import { breachesOf, playThroughFaults } from './fault-run';
import { FAULTS, type Fault } from './faults';
import type { Site } from './site';

const MAX_FAULTS = 1000;

function faultCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_FAULTS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_FAULTS}.`);
}

function report(claim: string, breaches: readonly string[]): void {
  console.log(`${breaches.length === 0 ? 'ok    ' : 'FAILED'}  ${claim}`);
  for (const breach of breaches) console.log(breach.replaceAll(/^/gm, '        '));
  if (breaches.length > 0) process.exitCode = 1;
}

const { faults, seed, plant, embedded } = new Command('npm run faults --')
  .description('Plays all five games on three nodes while parts fail, and checks that nothing was lost.')
  .option('--faults <n>', 'how many to inflict (default: two of each kind)', faultCount)
  .option('--seed <text>', 'chooses their order, targets and lengths', '1')
  .option('--embedded', 'play on one node with the embedded database, whose disk loses power, fills up and breaks')
  .addOption(
    new Option('--plant', 'delete an action, a timeout and a result at the end, to see the checks fail').conflicts(
      'embedded',
    ),
  )
  .parse()
  .opts<{ faults?: number; seed: string; plant?: boolean; embedded?: boolean }>();

const began = Date.now();
const program = fileURLToPath(new URL('../node/rollbook.js', import.meta.url));
await (embedded ? run(await EmbeddedSite.start(program), DISK_FAULTS) : run(await Cluster.start(program), FAULTS));

async function run<On extends Site>(site: On, kinds: readonly Fault<On>[]): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void site.remove().then(() => process.exit(130)));
  const count = faults ?? 2 * kinds.length;
  try {
    let struck = 0;
    const witness = await playThroughFaults(site, kinds, count, seed, (name) =>
      console.error(`${++struck}/${count} ${name}`),
    );
    if (plant) await plantFault(site, witness);

    const [counts] = await site.query<Record<string, string>>(`select count(*) as events,
    count(*) filter (where type = 'TurnTimedOut') as timeouts, count(*) filter (where type = 'DeadlineExtended') as graces from events`);
    const figures = {
      faults: count,
      seconds: Math.round((Date.now() - began) / 1000),
      'commands acknowledged': witness.commands.length,
      purchases: witness.purchases.length,
      tournaments: witness.tournaments.size,
      'events heard': sum(witness.subscribers.map(({ heard }) => heard.length)),
      ...counts,
    };
    for (const [name, figure] of Object.entries(figures)) console.log(`${name.padEnd(24)}${figure}`);
    for (const [claim, breaches] of Object.entries(await breachesOf(site, witness))) report(claim, breaches);
  } catch (error) {
    report('the run reached its end', [messageOf(error), ...site.errors.distinct()]);
  } finally {
    await site.remove();
  }
}
