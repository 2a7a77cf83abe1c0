import { LRUCache } from 'lru-cache';
import type { Fields, NewEvent } from './stored-event';

/** What many events have in common, and the log holds once. `data` and `cause` are JSON with a `%s` for each value. */
export interface Shape {
  readonly type: string;
  readonly schemaVersion: number;
  readonly data: string;
  /** Empty for an event with no cause. */
  readonly cause: string;
}

/** `data` and `cause` are the values that its shape lacks: JSON, with a tab between two. */
export interface SplitEvent {
  readonly event: NewEvent;
  readonly shape: Shape;
  readonly data: string;
  readonly cause: string;
}

/** Schemas fix the keys down to these depths. Deeper ones may be anything, and would make shapes without end. */
const DATA_DEPTH = 1;
const CAUSE_DEPTH = 3;

const shapes = new LRUCache<string, Shape>({ max: 2000 });
const literals = new LRUCache<string, string>({
  max: 2000,
  memoMethod: (text) => JSON.stringify(text).replaceAll('%', '%%'),
});

/** Undefined for what JSON leaves out, such as a function. */
const jsonOf: (value: unknown) => string | undefined = JSON.stringify;

export function splitEvent(event: NewEvent): SplitEvent {
  const { type, schemaVersion } = event;
  const dataValues: string[] = [];
  const causeValues: string[] = [];
  const data = split(event.data, DATA_DEPTH, dataValues);
  const cause = event.cause ? split(event.cause, CAUSE_DEPTH, causeValues) : '';
  const key = `${data}\t${cause}\t${schemaVersion}\t${type}`;
  let shape = shapes.get(key);
  if (!shape) shapes.set(key, (shape = { type, schemaVersion, data, cause }));
  return { event, shape, data: dataValues.join('\t'), cause: causeValues.join('\t') };
}

/** Gives the object's keys and its tag as a template, and adds the rest to `values`. */
function split(object: Fields, depth: number, values: string[]): string {
  let template = '';
  for (const key of Object.keys(object)) {
    const value = object[key];
    let part = '%s';
    if (key === 'type' && typeof value === 'string') part = literals.memo(value);
    else if (depth > 1 && isPlain(value)) part = split(value, depth - 1, values);
    else {
      const json = jsonOf(value);
      if (json === undefined) continue;
      values.push(json);
    }
    template += `${template && ','}${literals.memo(key)}:${part}`;
  }
  return `{${template}}`;
}

function isPlain(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !('toJSON' in value);
}
