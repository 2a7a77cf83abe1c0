import { setTimeout } from 'node:timers/promises';
import { withWebhook } from './load/webhook';
import { median, report, scaled, shown } from './measure';
import { withDataFolder } from './process';
import { environmentFor, withPostgres } from './stage';
import { trendsIn, type Reading } from './steady/flatness';
import { isProbedNode, serveProbes, withProbedNode, type ProbedNode } from './steady/node';
import { playSteadily, type Tally } from './steady/play';

const SAMPLES = 20;
const SAMPLE_EVERY_MS = scaled(180_000);
/** Other work on the machine moves these. */
const CPU_SLACK = { share: 0.25, plus: 0 };
const LATENCY_SLACK = { share: 0.25, plus: 2 };

async function sample(way: string, node: ProbedNode, tally: Tally): Promise<Reading[][]> {
  const samples: Reading[][] = [];
  for (let before = await node.probe(); samples.length < SAMPLES;) {
    await setTimeout(SAMPLE_EVERY_MS);
    const moves = tally.moves.splice(0);
    const now = await node.probe();
    const costs = (['node', 'database'] as const).flatMap((part) => {
      const [from, to] = [before.cpuAfter[part], now.cpuBefore[part]];
      if (from === null || to === null) return [];
      return { what: `all the ${part}'s processor time, a move`, value: (to - from) / moves.length, unit: 'ms' };
    });
    const readings = [
      { what: 'moves of people', value: moves.length / (SAMPLE_EVERY_MS / 1000), unit: 'a second' },
      { what: 'matches so far', value: tally.matches, unit: '' },
      { what: 'a move, median', value: median(moves), unit: 'ms', slack: LATENCY_SLACK },
      ...costs.map((cost) => ({ slack: CPU_SLACK, ...cost })),
      ...now.readings,
    ];
    samples.push(readings);
    before = now;
    console.log(`${way}, after ${shown((samples.length * SAMPLE_EVERY_MS) / 60_000)} min`);
    for (const { what, value, unit } of readings) report(what, value, unit);
  }
  return samples;
}

function watch(way: string, env: Record<string, string>) {
  return withProbedNode({ ...env, ROLLBOOK_WEBHOOK_ALLOW: '127.0.0.1' }, (node) =>
    withWebhook(node.url, 204, async () => {
      const tally = { moves: [], matches: 0 };
      const over = new AbortController();
      const [samples] = await Promise.all([
        sample(way, node, tally).finally(() => over.abort()),
        playSteadily(node.url, tally, over.signal),
      ]);
      return { way, trends: trendsIn(samples) };
    }),
  );
}

async function compareLateWithEarly(): Promise<void> {
  const runs = await Promise.all([
    withPostgres((url) => watch('PostgreSQL', environmentFor(url)), { walSegments: 0 }),
    withDataFolder((env) => watch('embedded', env)),
  ]);
  for (const { way, trends } of runs) {
    console.log(`${way}: the last quarter of the run against the second`);
    for (const { what, unit, early, late, flat } of trends) {
      report(`${flat ? 'flat ' : 'GROWS'}  ${what}, from ${shown(early)} to`, late, unit);
      if (!flat) process.exitCode = 1;
    }
  }
}

await (isProbedNode ? serveProbes() : compareLateWithEarly());
