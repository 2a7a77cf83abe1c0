/** Merges two lists of numbered items, in order and without repeats. Only the last `most` are kept. */
export function merged<Item>(
  known: readonly Item[],
  arrived: readonly Item[],
  numberOf: (item: Item) => number,
  most: number,
): Item[] {
  const byNumber = new Map([...arrived, ...known].map((item) => [numberOf(item), item]));
  return [...byNumber.values()].sort((one, other) => numberOf(one) - numberOf(other)).slice(-most);
}
