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
  cost: 250_000,
  operationsOnSocket: 100,
  socketsOfAccount: 50,
  socketsOfAddress: 1000,
  socketsOnNode: 20_000,
  operationsOnNode: 5000,
} as const;

export interface Rate {
  readonly points: number;
  readonly seconds: number;
  /** Completes "Too many ...". */
  readonly of: string;
}

export const RATES = {
  registrations: { points: 120, seconds: 600, of: 'registrations from your address' },
  logIns: { points: 120, seconds: 60, of: 'log-ins from your address' },
  guesses: { points: 10, seconds: 60, of: 'wrong passwords' },
  commands: { points: 3000, seconds: 10, of: 'commands' },
} as const satisfies Record<string, Rate>;
