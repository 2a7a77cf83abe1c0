import { EventEmitter } from 'node:events';
import type { Versions } from './log/log';
import type { Sender } from './streams/sender';

export interface CommandOutcome {
  readonly sender: Sender;
  /** From its arrival to its answer, including the wait for its locks. */
  readonly ms: number;
  readonly versions?: Versions;
  readonly error?: unknown;
}

/** What this node's store is doing. A listener that misses something is not told again. */
export class StoreActivity extends EventEmitter<{
  command: [outcome: CommandOutcome];
  batch: [commands: number, ms: number];
  /** The database would not store what was sent to it at this time. */
  stall: [since: number, error: unknown];
}> {}
