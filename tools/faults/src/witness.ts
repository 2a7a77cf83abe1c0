import { ErrorLog } from './error-log';

/** What the clients were told, to be held against the database afterwards. */
export class Witness {
  /** Every command that was answered without an error. */
  readonly commands: { account: string; commandId: string }[] = [];
  /** Those that were actions, with the version that the answer gave. */
  readonly actions: { match: string; version: number; action: unknown }[] = [];
  readonly purchases: string[] = [];
  readonly subscribers: { match: string; heard: { version: number; type: string; at: string }[] }[] = [];
  /** Matches that nobody plays, so that only timeouts can end them. */
  readonly deserted: string[] = [];
  /** Errors that no fault excuses. */
  readonly surprises = new ErrorLog();
}
