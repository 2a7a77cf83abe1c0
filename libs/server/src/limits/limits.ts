import { ApiError } from '@rollbook/api';

/** The limits on requests. They are the same over HTTP and the socket, and docs/limits.md lists them. */
export const LIMITS = {
  requestBytes: 256 * 1024,
  /** Of brackets, in a query or in its variables. */
  nesting: 64,
  tokens: 10_000,
  depth: 20,
  aliases: 100,
  /** With fragments written out. */
  selections: 1500,
  /** Pairs of selections that validation must compare, because they have one name in one place. */
  comparisons: 10_000,
  /** The points of one operation, or of one update of a subscription. */
  cost: 1_000_000,
  /** What the resolvers of one operation may take of the thread, for a game's views and bots above all. */
  computingMs: 5000,
  /** The points in the unfinished answers of a caller, and of all callers. These bound the memory that answers hold. */
  unfinishedOfCaller: 2_000_000,
  unfinishedOnNode: 5_000_000,
  errorsInAnswer: 100,
  /**
   * In the limits on how many run at once, an operation counts once more for each so many bytes of its query and
   * variables.
   */
  bytesPerWeight: 2048,
  operationsOnSocket: 100,
  operationsOfCaller: 2000,
  subscriptionsOfAccount: 1000,
  subscriptionsOfAddress: 2000,
  /** Requests that were sent on one HTTP connection before the last was answered. */
  pipelined: 32,
  socketsOfAccount: 50,
  socketsOfAddress: 1000,
  socketsOnNode: 20_000,
  operationsOnNode: 5000,
} as const;

/** What work costs. A point is about a microsecond of a node's thread. */
export const POINTS = {
  field: 1,
  object: 4,
  /** Of an answer, or of a snapshot that is read. */
  byte: 1 / 8,
  /** An event that is read from the log, and decoded or folded. */
  event: 15,
  /** An asynchronous field without arguments. These are mostly batched into one query. */
  wait: 15,
  /** An asynchronous field with arguments, or a read of the log: each is a query of its own. */
  query: 300,
  error: 200,
  operation: 100,
  /** Waking a subscription, or sending it an update. */
  update: 40,
} as const;

export interface Rate {
  readonly points: number;
  readonly seconds: number;
  /** Completes "Too many ...". */
  readonly of: string;
}

/** A caller's work on one node. The allowance comes back evenly over the seconds. */
export const WORK_RATE = { points: 30_000_000, seconds: 60, of: 'costly requests' } as const satisfies Rate;

/** The reason of a refusal that a client may answer by waiting, and sending the same again. */
export const TOO_MUCH_WORK = 'TOO_MUCH_WORK';

export const RATES = {
  registrations: { points: 120, seconds: 600, of: 'registrations from your address' },
  refusedRegistrations: { points: 240, seconds: 600, of: 'refused registrations from your address' },
  links: { points: 120, seconds: 600, of: 'requests for a link from your address' },
  logIns: { points: 120, seconds: 60, of: 'log-ins from your address' },
  guesses: { points: 10, seconds: 60, of: 'wrong passwords' },
  passwords: { points: 120, seconds: 60, of: 'commands with a password' },
  invitations: { points: 30, seconds: 600, of: 'invitations' },
  commands: { points: 3000, seconds: 10, of: 'commands' },
} as const satisfies Record<string, Rate>;

export function tooMany({ of }: Rate, waitMs: number, reason?: string): ApiError {
  return new ApiError(
    'RATE_LIMITED',
    `Too many ${of}. Try again in ${Math.max(1, Math.ceil(waitMs / 1000))} s.`,
    reason,
  );
}

/** Ends work whose answer nobody will read. */
export const gone = () => new ApiError('UNAVAILABLE', 'Nobody waits for this any more.');
