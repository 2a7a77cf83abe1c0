import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';

/** The server's codes, and DISCONNECTED for a request that got no answer. */
export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'REFUSED',
  'CONFLICT',
  'RATE_LIMITED',
  'UNAVAILABLE',
  'INTERNAL_SERVER_ERROR',
  'DISCONNECTED',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** Reasons for which a retry cannot help. */
const LASTING_REASONS = ['GAME_NOT_LOADED', 'MATCH_UNREADABLE', 'BUILD_UNUSABLE', 'OTHER_BUILD'];

interface Details {
  readonly reason?: string;
  readonly errors?: readonly GraphQLFormattedError[];
  readonly data?: unknown;
  readonly cause?: unknown;
}

/** Every failure of a request or a subscription. Its message is a sentence for a player. */
export class RollbookError extends Error {
  override readonly name = 'RollbookError';
  /** Names the rule that said no, such as NOT_YOUR_TURN. */
  readonly reason: string | undefined;
  /** All that the server listed. The code, reason and message are those of the first. */
  readonly errors: readonly GraphQLFormattedError[];
  /** The part of the answer that did not fail. */
  readonly data: unknown;

  constructor(
    readonly code: ErrorCode,
    message: string,
    { reason, errors = [], data, cause }: Details = {},
  ) {
    super(message, { cause });
    this.reason = reason;
    this.errors = errors;
    this.data = data;
  }

  /** Whether a later retry may succeed. A game that is not loaded needs an operator, so that does not count. */
  get transient(): boolean {
    if (this.reason === 'TOO_MUCH_WORK') return true;
    return (
      this.code === 'DISCONNECTED' || (this.code === 'UNAVAILABLE' && !LASTING_REASONS.includes(this.reason ?? ''))
    );
  }
}

export function errorIn({ errors = [], data }: FormattedExecutionResult<unknown, unknown>): RollbookError {
  const { message = 'The server answered with nothing.', extensions = {} } = errors[0] ?? {};
  const code = ERROR_CODES.find((known) => known === extensions.code) ?? 'INTERNAL_SERVER_ERROR';
  const reason = typeof extensions.reason === 'string' ? extensions.reason : undefined;
  return new RollbookError(code, message, { reason, errors, data });
}
