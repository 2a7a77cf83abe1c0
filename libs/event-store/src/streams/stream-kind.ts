import type { z } from 'zod';
import type { RowChange } from '../log/batch';
import type { Fields, StoredEvent } from '../log/stored-event';

export interface Encoded {
  readonly type: string;
  readonly data: Fields;
  /** Default: the newest that the store's upcasters know. */
  readonly schemaVersion?: number;
  /** Default: the time of the command. */
  readonly at?: number;
  readonly cause?: Fields | null;
}

/** A stream folded up to one version. */
export interface Folded<State> {
  readonly id: string;
  readonly version: number;
  readonly state: State;
  readonly nextSnapshotAt: number;
}

/** How one category of streams folds. A state is plain JSON, and null before the first event. */
export interface StreamKind<State, Event> {
  readonly category: string;
  evolve(state: State | null, event: Event, at: number): State;
  /** `state` is some state of the stream after its first event. */
  encode(event: Event, state: State): Encoded;
  decode(stored: StoredEvent, state: State | null): Event;
  /** In place of `Array.reduce` for each run of events, for a kind whose folding needs a time limit round it. */
  reduce?<Total>(events: readonly StoredEvent[], step: (total: Total, event: StoredEvent) => Total, from: Total): Total;
  /** Whether a state may be cached and put in a snapshot. Default: all may. */
  mayBeKept?(state: State): boolean;
  /** The rows that nothing needs once the event is added. They are deleted in its commit. */
  obsoleteRows?(before: State, event: Event): RowChange[];
}

/** A kind whose events are one zod union, tagged by `type`. */
export function streamKind<State, Event extends { type: string }>(
  category: string,
  schema: z.ZodType<Event>,
  evolve: (state: State | null, event: Event, at: number) => State,
): StreamKind<State, Event> {
  return {
    category,
    evolve,
    encode: ({ type, ...data }) => ({ type, data }),
    decode: (stored) => eventIn(stored, schema),
  };
}

export function eventIn<Event>(stored: StoredEvent, schema: z.ZodType<Event>): Event {
  const { type, data } = stored;
  if ('upcastError' in stored) throw stored.upcastError;
  return schema.parse(Object.assign({}, data, { type }));
}
