import { range } from 'rollbook/engine';
import { medianRun, type Throughput } from './load/closed-loop';
import { report } from './measure';

const RUNS = Number(process.env.ROLLBOOK_BENCH_RUNS ?? 3);

export interface Contender {
  readonly name: string;
  /** For one that no target rests on. */
  readonly once?: boolean;
  run(): Promise<Throughput>;
}

/**
 * Prints each contender's median run, and its ratio to the first contender's. They take turns, so that a machine that
 * drifts does so for all. ROLLBOOK_BENCH_ONLY keeps those whose names contain it.
 */
export async function compare(unit: string, all: readonly Contender[]): Promise<void> {
  const contenders = all
    .filter(({ name }) => name.includes(process.env.ROLLBOOK_BENCH_ONLY ?? ''))
    .map((contender) => ({ contender, runs: new Array<Throughput>() }));
  for (const { contender, runs } of range(RUNS).flatMap(() => contenders)) {
    if (contender.once && runs.length > 0) continue;
    const run = await contender.run();
    runs.push(run);
    console.error(`  (${contender.name}: ${Math.round(run.perSecond)})`);
  }

  const baseline = contenders.find(({ contender }) => contender === all[0]);
  for (const { contender, runs } of contenders) {
    const { perSecond, median, p99, cost } = medianRun(runs);
    const ratio = baseline ? `, ${(perSecond / medianRun(baseline.runs).perSecond).toFixed(1)} x` : '';
    const each = runs.map((run) => Math.round(run.perSecond)).join(', ');
    const times = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
    report(contender.name, perSecond, `${unit} a second${ratio}; ${times}; runs: ${each}`);
    const costs = Object.entries(cost ?? {}).flatMap(([who, ms]) => (ms > 0 ? `${who} ${ms.toFixed(3)} ms` : []));
    if (cost) console.log(`      processor time for one: ${costs.join(', ')}`);
  }
}
