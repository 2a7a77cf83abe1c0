import { fileURLToPath } from 'node:url';
import { sum } from '@rollbook/engine';
import { messageOf } from '@rollbook/event-store';
import { Command, InvalidArgumentError } from 'commander';
import { plantFault } from './checks';
import { Cluster } from './cluster';
import { breachesOf, playThroughFaults } from './fault-run';
import { FAULTS } from './faults';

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

const { faults, seed, plant } = new Command('npm run faults --')
  .description('Plays all five games on three nodes while parts fail, and checks that nothing was lost.')
  .option('--faults <n>', 'how many to inflict', faultCount, 2 * FAULTS.length)
  .option('--seed <text>', 'chooses their order, targets and lengths', '1')
  .option('--plant', 'delete an action and a timeout at the end, to see the checks fail')
  .parse()
  .opts<{ faults: number; seed: string; plant?: boolean }>();

const began = Date.now();
const cluster = await Cluster.start(fileURLToPath(new URL('../node/rollbook.js', import.meta.url)));
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void cluster.remove().then(() => process.exit(130)));
try {
  let struck = 0;
  const witness = await playThroughFaults(cluster, faults, seed, (name) =>
    console.error(`${++struck}/${faults} ${name}`),
  );
  if (plant) await plantFault(cluster, witness);

  const [counts] = await cluster.query<Record<string, string>>(`select count(*) as events,
    count(*) filter (where type = 'TurnTimedOut') as timeouts, count(*) filter (where type = 'DeadlineExtended') as graces from events`);
  const figures = {
    faults,
    seconds: Math.round((Date.now() - began) / 1000),
    'commands acknowledged': witness.commands.length,
    purchases: witness.purchases.length,
    'events heard': sum(witness.subscribers.map(({ heard }) => heard.length)),
    ...counts,
  };
  for (const [name, figure] of Object.entries(figures)) console.log(`${name.padEnd(24)}${figure}`);
  for (const [claim, breaches] of Object.entries(await breachesOf(cluster, witness))) report(claim, breaches);
} catch (error) {
  report('the run reached its end', [messageOf(error), ...cluster.errors.distinct()]);
} finally {
  await cluster.remove();
}
