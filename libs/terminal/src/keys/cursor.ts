export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The item `step` places after the current one, wrapping round at the ends. */
export function cycled<Item>(items: readonly Item[], current: Item, step: number): Item {
  return items.at((items.indexOf(current) + step) % items.length) ?? current;
}
