import { median } from '../measure';

/** One figure at one time. */
export interface Reading {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** How far it may rise and still be flat: a share of its early value, plus an amount. History has none. */
  readonly slack?: { readonly share: number; readonly plus: number };
}

export interface Trend {
  readonly what: string;
  readonly unit: string;
  readonly early: number;
  readonly late: number;
  readonly flat: boolean;
}

/** The first quarter of the samples is warm-up. The medians of the second and the last are compared. */
export function trendsIn(samples: readonly (readonly Reading[])[]): Trend[] {
  const quarter = Math.floor(samples.length / 4);
  return (samples.at(-1) ?? []).flatMap(({ what, unit, slack }) => {
    if (!slack) return [];
    const values = samples.map((readings) => readings.find((reading) => reading.what === what)?.value ?? NaN);
    const [early, late] = [median(values.slice(quarter, 2 * quarter)), median(values.slice(-quarter))];
    const measured = values.slice(quarter).every(Number.isFinite);
    return { what, unit, early, late, flat: measured && late <= early * (1 + slack.share) + slack.plus };
  });
}
