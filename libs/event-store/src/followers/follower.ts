import type { Sql } from '../database/database';
import type { StoredEvent } from '../log/stored-event';

/** Writes that commit together with the follower's checkpoint, and so exactly once. */
export type Effect = (transaction: Sql) => Promise<void>;

/**
 * Acts on new events, such as by queueing a message. Unlike a projection it starts at the head of the log and is never
 * rebuilt, and a backup leaves its checkpoint out. So nothing old is acted on again.
 */
export interface Follower {
  readonly name: string;
  /** The event types that it reads. Without them it reads all. */
  readonly types?: readonly string[];
  /** Events gather for this long between two steps. */
  readonly restMs?: number;
  /**
   * Gets whole commands' events in order, outside any transaction, so it may read what it likes. It can get the same
   * events twice, and must leave all writing to its effect. A command on which it throws is logged and skipped.
   */
  react(events: readonly StoredEvent[]): Promise<Effect | undefined>;
}
