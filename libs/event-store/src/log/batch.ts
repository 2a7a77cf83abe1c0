import type { Connection } from '../database/pool';
import type { Receipt, Versions } from './log';
import type { NewEvent } from './stored-event';

/** A row of an ordinary table to insert, or the id of one to delete. A commit deletes before it inserts. */
export type RowChange = { readonly table: string } & ({ readonly insert: object } | { readonly delete: string });

/** One command's events and rows, for any number of streams: all are stored, or none. */
export interface Append {
  readonly account: string | null;
  readonly commandId: string;
  readonly hash: string;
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

/** A command as JSON rows for each argument of `append_commands`. `n` tells it from the others in a batch. */
export interface Rows {
  readonly n: number;
  readonly receipt: string;
  readonly expected: string;
  readonly events: string;
  readonly rowChanges: string;
}

interface Verdict {
  /** The events of the commands that were not turned down follow this position, in their order. */
  readonly head_before: number;
  /**
   * The rejected commands: a repeat with its first receipt, a conflict with none. A command can be listed more than
   * once.
   */
  readonly turned_down: readonly { readonly n: number; readonly receipt: Receipt | null }[];
}

/** How JSON.stringify writes a NUL or a lone surrogate, after any number of escaped backslashes. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

export function rowsOfAppend(n: number, append: Append): Rows {
  const { account, commandId, hash, requestId, versions, events, rowChanges, precondition } = append;
  const expected = Object.entries(versions).map(([stream, [version]]) => ({ n, stream, version }));
  if (precondition) expected.push({ n, stream: precondition.stream, version: precondition.version });
  const size = events.length;
  return {
    n,
    receipt: storable([{ n, account: account ?? '', commandId, hash, versions }]),
    expected: storable(expected),
    events: storable(events.map((event, index) => ({ n, index, size, account, requestId, ...event }))),
    rowChanges: rowChanges.length === 0 ? '' : storable(rowChanges.map((change) => ({ n, ...change }))),
  };
}

export async function appendBatch(connection: Connection, batch: readonly Rows[]): Promise<Verdict> {
  const all = (part: Exclude<keyof Rows, 'n'>) =>
    `[${batch
      .map((rows) => rows[part])
      .filter(Boolean)
      .join()}]`;
  const parts = [all('receipt'), all('expected'), all('events')];
  const { rows } = await (batch.some(({ rowChanges }) => rowChanges !== '')
    ? connection.query<Verdict>('select * from append_commands_with_rows($1, $2, $3, $4)', [
        ...parts,
        all('rowChanges'),
      ])
    : connection.query<Verdict>('select * from append_commands($1, $2, $3)', parts));
  if (!rows[0]) throw new Error('The append gave no verdict.');
  return rows[0];
}

/** The rows as a JSON array without its brackets, so that those of a batch can be joined. */
function storable(rows: readonly object[]): string {
  const json = JSON.stringify(rows);
  if (json.includes('\\u') && UNSTORABLE.test(json)) {
    throw new UnstorableText('Text may not hold a NUL or half of a surrogate pair.');
  }
  return json.slice(1, -1);
}
