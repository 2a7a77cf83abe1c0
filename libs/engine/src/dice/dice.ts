import { itemAt, sum } from '../lists';

/** All chance in a game. Every draw is uniform unless it says otherwise. */
export abstract class Dice {
  /** A whole number from 0 to bound - 1, for a bound of at most 2^32. */
  protected abstract below(bound: number): number;

  /**
   * Separate dice for a part of the world, such as a level. The same key gives the same draws at any point of the
   * match.
   */
  abstract for(...key: readonly (string | number)[]): Dice;

  /** A die thrown in the open, from 1 to `sides`. These rolls are kept in the log for the fairness figures. */
  roll(sides: number): number {
    return this.between(1, sides);
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    const bound = high - low + 1;
    if (!Number.isInteger(low) || !Number.isInteger(high) || bound < 1 || bound > 2 ** 32) {
      throw new RangeError(`Cannot draw a whole number from ${low} to ${high}.`);
    }
    return low + this.below(bound);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return this.below(2 ** 32) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('Cannot pick from an empty list.');
    return itemAt(items, this.below(items.length));
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const weights = items.map(weightOf);
    const total = sum(weights);
    if (!(total > 0 && Number.isFinite(total))) throw new RangeError('The weights must add up to a positive number.');
    const mark = this.fraction() * total;
    let reached = 0;
    return itemAt(
      items,
      weights.findIndex((weight) => (reached += weight) > mark),
    );
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [itemAt(shuffled, other), itemAt(shuffled, last)];
    }
    return shuffled;
  }
}
