import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { sum } from 'rollbook/engine';
import { Command, InvalidArgumentError, Option } from 'commander';
import { breachesOf } from './checks';
import { Cluster } from './cluster';
import { DISK_FAULTS } from './disk-faults';
import { EmbeddedSite } from './embedded-site';
import { playThroughFaults } from './fault-run';
import { FAULTS, type Fault } from './faults';
import { plantFault } from './plant';
import { Play } from './play';
import type { Site } from './site';

const MAX_FAULTS = 2000;
const BREACHES_SHOWN = 20;
/** What a planted fault has lost never arrives. */
const PLANTED_PATIENCE_MS = 30_000;

function faultCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_FAULTS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_FAULTS}.`);
}

function report(claim: string, breaches: readonly string[]): void {
  console.log(`${breaches.length === 0 ? 'ok    ' : 'FAILED'}  ${claim}`);
  for (const breach of breaches.slice(0, BREACHES_SHOWN)) console.log(breach.replaceAll(/^/gm, '        '));
  if (breaches.length > BREACHES_SHOWN) console.log(`        And ${breaches.length - BREACHES_SHOWN} more.`);
  if (breaches.length > 0) process.exitCode = 1;
}

const { faults, seed, plant, embedded } = new Command('npm run faults --')
  .description('Plays six games on three nodes while parts fail, and checks that nothing was lost.')
  .option('--faults <n>', 'how many to inflict (default: two of each kind)', faultCount)
  .option('--seed <text>', 'chooses their order, targets and lengths', '1')
  .option('--embedded', 'play on one node with the embedded database, whose disk loses power, fills up and breaks')
  .addOption(
    new Option('--plant', 'delete some events and notifications at the end, to see the checks fail').conflicts(
      'embedded',
    ),
  )
  .parse()
  .opts<{ faults?: number; seed: string; plant?: boolean; embedded?: boolean }>();

const began = Date.now();
const program = fileURLToPath(new URL('../node/rollbook.js', import.meta.url));
await (embedded ? run(await EmbeddedSite.start(program), DISK_FAULTS) : run(await Cluster.start(program), FAULTS));

async function run<On extends Site>(site: On, kinds: readonly Fault<On>[]): Promise<void> {
  const play = new Play(site);
  const { witness } = play;
  const count = faults ?? 2 * kinds.length;
  const seconds = () => Math.round((Date.now() - began) / 1000);
  let struck = 0;
  const onFault = (name: string) => console.error(`${++struck}/${count} at ${seconds()} s: ${name}`);
  const interrupted = new Promise<never>((_, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error(`It got ${signal}.`)));
  });

  async function playAndCheck() {
    await playThroughFaults(site, play, { kinds, count, seed, onFault });
    if (plant && site instanceof Cluster) await plantFault(site, witness);
    return breachesOf(site, witness, plant ? PLANTED_PATIENCE_MS : undefined);
  }

  console.error(`The log of this run is ${join(site.home, 'run.log')}.`);
  try {
    const { breaches, stored } = await Promise.race([playAndCheck(), interrupted]);
    const storedOf = (wanted: string) => stored.events.filter(({ type }) => type === wanted).length;
    const figures = {
      faults: struck,
      seconds: seconds(),
      'commands acknowledged': witness.acknowledged,
      ...Object.fromEntries(witness.counts),
      events: stored.events.length,
      'events heard': sum(witness.subscribers.map(({ heard }) => heard.length)),
      timeouts: storedOf('TurnTimedOut'),
      graces: storedOf('DeadlineExtended'),
      'webhooks received': site.receivers.posts.length,
      'mails received': site.receivers.mails.length,
    };
    for (const [name, figure] of Object.entries(figures)) console.log(`${name.padEnd(24)}${figure}`);
    for (const [claim, found] of Object.entries(breaches)) report(claim, found);
  } catch (error) {
    report('the run reached its end', [String(error), ...site.errors.distinct(), ...witness.surprises.distinct()]);
  }

  play.close();
  const keep = process.exitCode === 1 && !plant;
  if (keep) {
    const told = { witness, outages: site.outages, mails: site.receivers.mails, posts: site.receivers.posts };
    writeFileSync(join(site.home, 'told.txt'), inspect(told, { depth: null, maxArrayLength: null }));
    console.log(`The log, the store and what the clients were told are kept in ${site.home}.`);
  }
  await site.remove({ keep });
  // A fault that was cut short would go on to start what it had stopped.
  process.exit();
}
