import { range, sum } from 'rollbook/engine';

/** Pearson's test is unreliable with fewer rolls than this for each face. */
const MIN_EXPECTED = 5;

/** The chance that fair dice fall at least this unevenly, by Pearson's test. Null for too few rolls. */
export function chanceOfFair(counts: readonly number[]): number | null {
  const expected = sum(counts) / counts.length;
  if (expected < MIN_EXPECTED) return null;
  return chiSquareTail(sum(counts.map((count) => (count - expected) ** 2 / expected)), counts.length - 1);
}

/** Above this the tail is below 1e-30 for up to 99 degrees of freedom. Below it no term of the series overflows. */
const MAX_CHI_SQUARE = 400;
const TERMS = 600;

/**
 * 1 - P(degrees / 2, chiSquare / 2), where P is the regularised lower incomplete gamma function, summed as a series.
 */
export function chiSquareTail(chiSquare: number, degrees: number): number {
  if (chiSquare > MAX_CHI_SQUARE) return 0;
  const [shape, x] = [degrees / 2, chiSquare / 2];
  let term = (x ** shape * Math.exp(-x)) / gammaOfHalves(degrees + 2);
  let below = 0;
  for (const step of range(TERMS)) {
    below += term;
    term *= x / (shape + step + 1);
  }
  return Math.max(0, 1 - below);
}

/** Γ(halves / 2). */
function gammaOfHalves(halves: number): number {
  if (halves <= 2) return halves === 1 ? Math.sqrt(Math.PI) : 1;
  return (halves / 2 - 1) * gammaOfHalves(halves - 2);
}
