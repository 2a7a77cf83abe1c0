import { ErrorLog } from './error-log';

export interface SeenTournament {
  readonly version: number;
  readonly status: string;
  readonly standings: { readonly nodes: readonly { points: number; played: number; account: { id: string } }[] };
  readonly tables: readonly { matchId: string; players: readonly { account: { id: string } }[] }[];
}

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
  /** By id: each as it was last seen. */
  readonly tournaments = new Map<string, SeenTournament>();
  /** Errors that no fault excuses. */
  readonly surprises = new ErrorLog();
}
