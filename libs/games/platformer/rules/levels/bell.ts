import { range, sum, type Dice } from 'rollbook/engine';

/** A bell-shaped spread of whole numbers from `low` to `high`. More draws make it narrower. */
export interface Bell {
  readonly low: number;
  readonly mode: number;
  readonly high: number;
  readonly draws: number;
}

export function drawFrom({ low, mode, high, draws }: Bell, dice: Dice): number {
  const mean = sum(range(draws).map(() => dice.fraction())) / draws;
  const offCentre = Math.abs(2 * mean - 1);
  const below = mode - low + 0.5;
  const above = high - mode + 0.5;
  // Each side of the peak is chosen in proportion to its width. At even odds the peak would shift to the narrow side.
  const stretch = dice.chance(below / (below + above)) ? -below : above;
  return Math.min(Math.floor(mode + offCentre * stretch + 0.5), high);
}
