import type { Query } from '../site';
import type { Witness } from '../witness';

/** The fields that the checks read, of whichever events have them. A game's own events come with none. */
export interface Data {
  readonly turn?: number;
  readonly deadline?: number;
  readonly banks?: readonly number[];
  readonly clock?: { readonly increment: number };
  readonly toAct?: readonly number[];
  readonly seat?: number;
  readonly seats?: readonly { readonly account: string; readonly result?: string }[];
  readonly winners?: readonly number[];
  readonly tournament?: string;
  readonly match?: string | null;
}

export interface StoredEvent {
  readonly position: number;
  readonly stream: string;
  readonly version: number;
  readonly type: string;
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly data: Data;
  /** On the first event of an action: who played it, or null for the house. */
  readonly by: string | null;
  readonly action: { readonly type: string } | null;
}

/** All that the checks read of the store, as of one moment. */
export interface Stored {
  readonly events: readonly StoredEvent[];
  /** By name. */
  readonly streams: ReadonlyMap<string, readonly StoredEvent[]>;
  /** The ids of acknowledged commands that have no receipt, or whose receipt names no stored event. */
  readonly lostCommands: readonly string[];
  readonly notifications: readonly { readonly account: string; readonly kind: string }[];
  /** The ids of the mails that the outbox counts as sent. */
  readonly sentMails: readonly string[];
}

export async function readStored(query: Query, { commands, inboxes }: Witness): Promise<Stored> {
  const events = await query<StoredEvent>(`
    select position::int, stream, version, regexp_replace(type, '.*[.]', '') as type,
      (extract(epoch from at) * 1000)::float8 as at, case when type like '%.%' then '{}'::json else data end as data,
      cause #>> '{command,by}' as by, cause #> '{command,action}' as action
    from events_as_json order by position`);
  const lost = await query<{ commandId: string }>(
    `select * from jsonb_to_recordset($1) as told (account text, "commandId" text) where not exists (
      select from receipts r, jsonb_each(versions_of(r)) touched
      where r.key = receipt_key(told.account, told."commandId")
        and exists (select from events e where e.stream = touched.key and e.version = (touched.value -> 1)::int))`,
    [JSON.stringify(commands)],
  );
  const notifications = await query<Stored['notifications'][number]>(
    'select account, kind from notifications where account in (select jsonb_array_elements_text($1))',
    [JSON.stringify(inboxes.map(({ account }) => account))],
  );
  const mails = await query<{ id: string }>(`select id from outbox where receiver like 'mail/%' and state = 'SENT'`);
  return {
    events,
    streams: groupBy(events, ({ stream }) => stream),
    lostCommands: lost.map(({ commandId }) => commandId),
    notifications,
    sentMails: mails.map(({ id }) => id),
  };
}

export const eventsIn = ({ streams }: Stored, stream: string, type?: string) =>
  (streams.get(stream) ?? []).filter((event) => type === undefined || event.type === type);

/** The id of the match, tournament or account whose stream it is. */
export const idOf = (stream: string) => stream.slice(stream.indexOf('-') + 1);

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
