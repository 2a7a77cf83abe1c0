import { EventEmitter } from 'node:events';
import type { Versions } from './log/log';
import type { Sender } from './streams/commander';

export interface CommandOutcome {
  readonly sender: Sender;
  /** From its arrival, through waiting for its turn, to its answer. */
  readonly ms: number;
  readonly versions?: Versions;
  readonly error?: unknown;
}

/** For metrics and logs. Nothing durable may hang on it. */
export class StoreActivity extends EventEmitter<{
  command: [outcome: CommandOutcome];
  batch: [commands: number, ms: number];
}> {}
