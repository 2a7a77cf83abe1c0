import { dequal } from 'dequal/lite';
import { asJson } from '../json';
import { counted } from '../sentences';
import type { EncodedEvent } from './encoding';

const LONGEST_VALUE = 80;

/** The first thing in which a logged event differs from the one that is due, in words. Null if they are the same. */
export function differenceBetween(found: EncodedEvent, due: EncodedEvent): string | null {
  const [name, dueName] = [found, due].map(({ type }) => type.slice(type.indexOf('.') + 1));
  if (found.type !== due.type) return `the log has the event ${name}, but the rules and dice give ${dueName}.`;
  const [foundData, dueData] = [found.data, due.data].map(asJson);
  if (dequal(foundData, dueData)) return null;
  const [path, has, wanted] = firstDifference(foundData, dueData, []);
  const where = [...path.reverse(), name].join(' of ');
  return `the log has ${inWords(has)} for ${where}, but the rules and dice give ${inWords(wanted)}.`;
}

/** A short list of plain values, such as a throw of dice, is told whole. */
function firstDifference(found: unknown, due: unknown, path: string[]): [path: string[], found: unknown, due: unknown] {
  if (!isNested(found) || !isNested(due) || (isShortList(found) && isShortList(due))) return [path, found, due];
  const [has, wanted] = [new Map(Object.entries(found)), new Map(Object.entries(due))];
  const key = [...wanted.keys(), ...has.keys()].find((each) => !dequal(has.get(each), wanted.get(each)));
  if (key === undefined) return [path, found, due];
  const step = Array.isArray(due) ? `item ${Number(key) + 1}` : `"${clipped(key)}"`;
  return firstDifference(has.get(key), wanted.get(key), [...path, step]);
}

function inWords(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  if (isShortList(value)) return value.length === 0 ? 'an empty list' : value.map(inWords).join(', ');
  if (Array.isArray(value)) return `a list of ${counted(value.length, 'item')}`;
  return isNested(value) ? 'an entry' : clipped(JSON.stringify(value));
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isShortList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length <= 8 && !value.some(isNested);
}

function clipped(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
