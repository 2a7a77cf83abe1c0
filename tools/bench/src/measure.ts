const SCALE = Number(process.env.ROLLBOOK_BENCH_SCALE ?? 1);

/** A size or a duration. ROLLBOOK_BENCH_SCALE=0.01 shrinks them all, to see quickly that a benchmark works. */
export const scaled = (full: number) => Math.ceil(full * SCALE);

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);

/** The milliseconds that each of `runs` calls takes, one after the other. */
export async function timeEach(runs: number, work: (run: number) => unknown): Promise<number[]> {
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    await work(run);
    samples.push(performance.now() - began);
  }
  return samples;
}

export const shown = (figure: number) =>
  figure.toLocaleString('en', figure >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

export function report(what: string, figure: number, unit: string): void {
  console.log(`  ${what.padEnd(72)} ${shown(figure).padStart(10)} ${unit}`);
}
