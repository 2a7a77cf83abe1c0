import type { Sql } from '../database/database';
import type { StoredEvent } from '../log/stored-event';

/** A read model: tables that are a function of the log alone. */
export interface Projection {
  /** Lower-case letters and underscores. */
  readonly name: string;
  /** Change it with the tables or their meaning, and the next start rebuilds them. */
  readonly version: number | string;
  /** SQL that creates the tables and their indexes, with no schema in any name. */
  readonly tables: string;
  /** The event types that it reads. Without them it reads all. */
  readonly types?: readonly string[];
  /** Events gather for at least this long between two steps, unless a reader is waiting on the same node. */
  readonly restMs?: number;
  /** Gets whole commands' events in order. It writes only its own tables and has no other effect. */
  apply(db: Sql, events: readonly StoredEvent[]): Promise<void>;
}

/** `live` serves; `next` is being built beside it. */
export type Slot = 'live' | 'next';

export interface ProjectionRow {
  name: string;
  slot: Slot;
  version: string;
  position: number;
  tables: string[];
  paused: boolean;
  error: string | null;
  error_position: number | null;
}

export function checkpoints(db: Sql) {
  return db.withTables<{ projections: ProjectionRow }>();
}
