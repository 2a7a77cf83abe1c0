/** The item at an index that the caller knows to exist. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} in a list of ${items.length}.`);
  return item;
}

/** A copy of the list with one item changed. */
export function updateAt<Item>(items: readonly Item[], index: number, change: (item: Item) => Item): Item[] {
  return items.with(index, change(itemAt(items, index)));
}

/** 0, 1, ... length - 1. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number + 1 <= length; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The first of the items with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: { item: Item; score: number } | undefined;
  for (const item of items) {
    const scored = { item, score: score(item) };
    if (!best || scored.score > best.score) best = scored;
  }
  return best?.item;
}
