import { dequal } from 'dequal/lite';

/** A game broke the contract. */
export class Violation extends Error {}

const SHOWN_CHARACTERS = 200;

export function demand(holds: boolean, rule: string): asserts holds {
  if (!holds) throw new Violation(rule);
}

export function demandSame(one: unknown, other: unknown, rule: string): void {
  if (!dequal(one, other)) throw new Violation(`${rule} ${firstDifference(one, other, '')}`);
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
