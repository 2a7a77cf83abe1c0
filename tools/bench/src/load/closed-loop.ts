import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { median, percentile, scaled } from '../measure';
import { processorTime, processorTimeSchema } from './processor-time';

/** Makes one move, and ends when all who should have it do. */
export type Mover = () => Promise<unknown>;

export const throughputSchema = z.object({
  perSecond: z.number(),
  median: z.number(),
  p99: z.number(),
  /** In milliseconds, for one move. */
  cost: processorTimeSchema.nullable(),
});
export type Throughput = z.infer<typeof throughputSchema>;

export const IN_FLIGHT = scaled(64);
const WARM_UP_MS = scaled(10_000);
const MEASURED_MS = scaled(10_000);

/** Keeps one move in flight for each mover. The time before the compilers have warmed up is not counted. */
export async function drive(movers: readonly Mover[]): Promise<Throughput> {
  const from = performance.now() + WARM_UP_MS;
  const samples: number[] = [];
  let ended = from;
  const warm = setTimeout(WARM_UP_MS).then(processorTime);
  await Promise.all(
    movers.map(async (move) => {
      for (let began = performance.now(); began < from + MEASURED_MS; began = ended) {
        await move();
        ended = performance.now();
        if (ended > from) samples.push(ended - began);
      }
    }),
  );
  const [before, after] = [await warm, processorTime()];
  return {
    perSecond: samples.length / ((ended - from) / 1000),
    median: median(samples),
    p99: percentile(samples, 0.99),
    cost: before &&
      after && {
        server: (after.server - before.server) / samples.length,
        database: (after.database - before.database) / samples.length,
        load: (after.load - before.load) / samples.length,
      },
  };
}

/** The run with the median throughput. */
export function medianRun(runs: readonly Throughput[]): Throughput {
  const middle = median(runs.map(({ perSecond }) => perSecond));
  const run = runs.find(({ perSecond }) => perSecond === middle);
  if (!run) throw new Error('Nothing was run.');
  return run;
}
