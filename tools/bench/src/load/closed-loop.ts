import { z } from 'zod';
import { median, percentile, scaled } from '../measure';

/** Makes one move, and ends when all who should have it do. */
export type Mover = () => Promise<unknown>;

export const throughputSchema = z.object({ perSecond: z.number(), median: z.number(), p99: z.number() });
export type Throughput = z.infer<typeof throughputSchema>;

export const IN_FLIGHT = scaled(64);
const WARM_UP_MS = scaled(10_000);
const MEASURED_MS = scaled(10_000);

/** Keeps one move in flight for each mover. The time before the compilers have warmed up is not counted. */
export async function drive(movers: readonly Mover[]): Promise<Throughput> {
  const from = performance.now() + WARM_UP_MS;
  const samples: number[] = [];
  let ended = from;
  await Promise.all(
    movers.map(async (move) => {
      for (let began = performance.now(); began < from + MEASURED_MS; began = ended) {
        await move();
        ended = performance.now();
        if (ended > from) samples.push(ended - began);
      }
    }),
  );
  return {
    perSecond: samples.length / ((ended - from) / 1000),
    median: median(samples),
    p99: percentile(samples, 0.99),
  };
}

/** The run with the median throughput. */
export function medianRun(runs: readonly Throughput[]): Throughput {
  const middle = median(runs.map(({ perSecond }) => perSecond));
  const run = runs.find(({ perSecond }) => perSecond === middle);
  if (!run) throw new Error('Nothing was run.');
  return run;
}
