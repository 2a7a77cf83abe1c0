export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The neighbour of an item in a list whose ends meet. */
export function cycled<Item>(items: readonly Item[], current: Item, step: number): Item {
  return items.at((items.indexOf(current) + step) % items.length) ?? current;
}
