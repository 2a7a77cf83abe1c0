import type { Bindings } from './keyboard';

/** The four arrows, as steps across and down the screen. */
export function arrows(step: (across: number, down: number) => void): Bindings {
  return { left: () => step(-1, 0), right: () => step(1, 0), up: () => step(0, -1), down: () => step(0, 1) };
}

export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The neighbour of an item in a list whose ends meet. */
export function cycled<Item>(items: readonly Item[], current: Item, step: number): Item {
  return items.at((items.indexOf(current) + step) % items.length) ?? current;
}
