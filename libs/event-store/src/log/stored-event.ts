export type Fields = Record<string, unknown>;

/** An event as it is handed to the log. */
export interface NewEvent {
  readonly stream: string;
  /** Its place in its stream, from 1. */
  readonly version: number;
  readonly type: string;
  readonly schemaVersion: number;
  readonly at: number;
  readonly data: Fields;
  /** The command that led to it, for a stream that keeps those. */
  readonly cause: Fields | null;
}

export interface StoredEvent extends NewEvent {
  /** Its place in the whole log: from 1, with no gaps. */
  readonly position: number;
  /** Who sent the command; null for the server's own. */
  readonly account: string | null;
  readonly requestId: string | null;
  /** The positions of the first and last events of its command, over all streams. */
  readonly commitFirst: number;
  readonly commitLast: number;
  /** On an event that has been upcast: what the log holds. */
  readonly original?: Pick<NewEvent, 'schemaVersion' | 'data'>;
  /** On an event that is still as it was stored, because an upcaster threw this. */
  readonly upcastError?: unknown;
}

/** By event type: the first turns schema version 1 into 2, and so on. */
export type Upcasters = Readonly<Record<string, readonly ((fields: Fields) => Fields)[]>>;

/** Never throws, or one bad event would stop every follower of the log. It fails only those who parse it. */
export function upcast(upcasters: Upcasters, event: StoredEvent): StoredEvent {
  const steps = upcasters[event.type]?.slice(event.schemaVersion - 1);
  if (!steps?.length) return event;
  try {
    const data = steps.reduce((older, step) => step(older), structuredClone(event.data));
    const original = { schemaVersion: event.schemaVersion, data: event.data };
    return { ...event, original, data, schemaVersion: event.schemaVersion + steps.length };
  } catch (upcastError) {
    return { ...event, upcastError };
  }
}

export function streamName(category: string, id: string): string {
  return `${category}-${id}`;
}

/** The id in a stream's name, when the stream is of that category. */
export function idIn(category: string, stream: string): string | null {
  return stream.startsWith(`${category}-`) ? stream.slice(category.length + 1) : null;
}
