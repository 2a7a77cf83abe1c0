import type { Connection } from '../database/pool';
import type { Versions } from './log';
import type { Receipt } from './receipts';
import { splitEvent, type Shape, type SplitEvent } from './shapes';
import type { NewEvent } from './stored-event';

/** A row of an ordinary table to insert, or the id of one to delete. A commit deletes before it inserts. */
export type RowChange = { readonly table: string } & ({ readonly insert: object } | { readonly delete: string });

/** One command's events and rows, for any number of streams: all are stored, or none. */
export interface Append {
  readonly account: string | null;
  readonly commandId: string;
  readonly hash: number;
  /** How long its receipt is kept. */
  readonly receiptDays: number;
  readonly requestId: string | null;
  /** Each stream must still be at exactly the version that the command was decided on. */
  readonly versions: Versions;
  readonly events: readonly NewEvent[];
  readonly rowChanges: readonly RowChange[];
  /** A further stream that must be at this version. It is not written, and is not in the receipt. */
  readonly precondition?: { readonly stream: string; readonly version: number };
}

/** The command holds text that PostgreSQL cannot store. */
export class UnstorableText extends Error {}

/** An append with its JSON written and checked, so that it cannot fail its batch. */
export interface Prepared {
  readonly append: Append;
  readonly events: readonly SplitEvent[];
}

interface Verdict {
  /** The events of the commands that were not turned down follow this position, in their order. */
  readonly head_before: number;
  /**
   * The rejected commands, by their place in the batch, from 1: a repeat with its first receipt, a conflict with none.
   * A command can be listed more than once.
   */
  readonly turned_down: readonly { readonly n: number; readonly receipt: Receipt | null }[];
}

/** How JSON.stringify writes a NUL or a lone surrogate, after any number of escaped backslashes. */
const UNSTORABLE_IN_JSON = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function prepare(append: Append): Prepared {
  const events = append.events.map(splitEvent);
  if (UNSTORABLE.test(append.commandId) || Object.keys(append.versions).some((name) => UNSTORABLE.test(name))) refuse();
  for (const { shape, data, cause } of events) [shape.data, shape.cause, data, cause].forEach(checkJson);
  if (append.rowChanges.length > 0) checkJson(JSON.stringify(append.rowChanges));
  return { append, events };
}

function checkJson(json: string): void {
  if (json.includes('\\u') && UNSTORABLE_IN_JSON.test(json)) refuse();
}

function refuse(): never {
  throw new UnstorableText('Text may not hold a NUL or half of a surrogate pair.');
}

export async function appendBatch(connection: Connection, batch: readonly Prepared[]): Promise<Verdict> {
  const values = argumentsFor(batch);
  const placeholders = values.map((_, index) => `$${index + 1}`).join();
  const { rows } = await connection.query<Verdict>(`select * from append_commands(${placeholders})`, values);
  if (!rows[0]) throw new Error('The append gave no verdict.');
  return rows[0];
}

/** In the order of `append_commands`. */
function argumentsFor(batch: readonly Prepared[]): unknown[] {
  const appends = batch.map(({ append }) => append);
  const opened: { n: number; stream: string; version: number }[] = [];
  const events: { stream: number; index: number; shape: number; split: SplitEvent }[] = [];
  const shapes: Shape[] = [];
  const rowChanges: object[] = [];
  for (const [place, { append, events: splits }] of batch.entries()) {
    const n = place + 1;
    const streams = Object.keys(append.versions);
    for (const [index, split] of splits.entries()) {
      const shape = shapes.indexOf(split.shape) + 1 || shapes.push(split.shape);
      events.push({ stream: opened.length + streams.indexOf(split.event.stream) + 1, index, shape, split });
    }
    for (const stream of streams) opened.push({ n, stream, version: append.versions[stream]?.[0] ?? 0 });
    if (append.precondition)
      opened.push({ n, stream: append.precondition.stream, version: append.precondition.version });
    for (const change of append.rowChanges) rowChanges.push({ n, ...change });
  }
  return [
    appends.map(({ account }) => account),
    appends.map(({ commandId }) => commandId),
    appends.map(({ requestId }) => requestId),
    numbers(appends, ({ hash }) => hash),
    numbers(appends, ({ receiptDays }) => receiptDays),
    numbers(appends, (append) => append.events.length),
    lines(appends, ({ versions }) => (writesAll(versions) ? '' : JSON.stringify(versions))),

    numbers(opened, ({ n }) => n),
    opened.map(({ stream }) => stream),
    numbers(opened, ({ version }) => version),

    numbers(events, ({ stream }) => stream),
    numbers(events, ({ index }) => index),
    numbers(events, ({ split }) => split.event.version),
    numbers(events, ({ split }) => split.event.at),
    numbers(events, ({ shape }) => shape),
    lines(events, ({ split }) => split.data),
    lines(events, ({ split }) => split.cause),

    shapes.map(({ type }) => type),
    numbers(shapes, ({ schemaVersion }) => schemaVersion),
    lines(shapes, ({ data }) => data),
    lines(shapes, ({ cause }) => cause),

    rowChanges.length > 0 ? JSON.stringify(rowChanges) : null,
  ];
}

/** Such versions can be read from the command's events, so its receipt need not hold them. */
function writesAll(versions: Versions): boolean {
  return Object.values(versions).every(([before, after]) => after > before);
}

function numbers<Item>(items: readonly Item[], numberOf: (item: Item) => number): string {
  return `{${JSON.stringify(items.map(numberOf)).slice(1, -1)}}`;
}

function lines<Item>(items: readonly Item[], jsonOf: (item: Item) => string): string {
  return items.map(jsonOf).join('\n');
}
