import { dequal } from 'dequal/lite';
import type { Seat } from '../viewer';

/** A game broke the contract. */
export class Violation extends Error {}

/** A viewer gets what is hidden from it. */
export class Leak extends Violation {}

/** The same arguments gave two results. */
export class Impurity extends Violation {}

/** The match waits for a seat that can do nothing. */
export class DeadEnd extends Violation {}

const SHOWN_CHARACTERS = 200;

export function demand(holds: boolean, rule: string): asserts holds {
  if (!holds) throw new Violation(rule);
}

export function demandSame(one: unknown, other: unknown, rule: string, Breach = Violation): void {
  if (!dequal(one, other)) throw new Breach(`${rule} ${firstDifference(one, other, '')}`);
}

export function demandAction(seat: Seat, legal: readonly unknown[]): void {
  if (legal.length === 0) throw new DeadEnd(`Seat ${seat} must act, but has no legal action.`);
}

/** For work on a made-up state. Play may never reach that state, so a throw there proves nothing. */
export function unlessThrown<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function firstDifference(one: unknown, other: unknown, path: string): string {
  if (isObject(one) && isObject(other)) {
    const key = Object.keys({ ...one, ...other }).find(
      (name) => name in one !== name in other || !dequal(one[name], other[name]),
    );
    if (key !== undefined) return firstDifference(one[key], other[key], `${path}.${key}`);
  }
  return `At ${path || 'the top'}: ${shown(one)} against ${shown(other)}.`;
}

function shown(value: unknown): string {
  return value === undefined ? 'nothing' : JSON.stringify(value).slice(0, SHOWN_CHARACTERS);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
