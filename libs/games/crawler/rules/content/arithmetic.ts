export type Span = readonly [low: number, high: number];

/** A number that grows with the dungeon level. */
export type Growth = readonly [base: number, perLevel: number];

/** factor x count, rounded down. It works in thousandths, because 1.4 * 45 in floating point falls short of 63. */
export function times(factor: number, count: number): number {
  return Math.floor((Math.round(factor * 1000) * count) / 1000);
}

export function grown([base, perLevel]: Growth, level: number): number {
  return base + times(perLevel, level);
}
