import type { IncomingMessage, ServerResponse } from 'node:http';
import { UNPACED, type Pace, type Precondition, type Sender } from '@rollbook/event-store';
import { ApiError, badInput } from './errors';

/** Whoever a valid token belongs to. */
export interface Caller {
  readonly id: string;
  readonly admin: boolean;
  /** The id of the token, not the token. */
  readonly token: string;
  /** Set when the caller came from the cache. A commit then confirms that the account is unchanged. */
  readonly precondition?: Precondition;
}

export interface Player extends Sender {
  readonly account: string;
}

const COMMAND_ID = /^[\x20-\x7e]{1,128}$/;

/** The GraphQL context of one operation, on either transport. */
export class ApiRequest {
  /**
   * A field reads the log through this, which charges its caller. All other work of a field is metered automatically.
   */
  pace: Pace = UNPACED;

  /** `identity` is an error when a token was sent and is not valid. */
  constructor(
    readonly id: string,
    // Not a #private field, because Apollo hands resolvers a shallow copy of this object.
    private identity: Caller | Error | null,
    private readonly findAddress: () => string,
  ) {}

  /** Whether it came with no token. */
  get isStranger(): boolean {
    return this.identity === null;
  }

  get address(): string {
    return this.findAddress();
  }

  /** Null for a stranger. A bad token is an error, so that its holder is not quietly shown a stranger's view. */
  get caller(): Caller | null {
    if (this.identity instanceof Error) throw this.identity;
    return this.identity;
  }

  /** For the ways in, which must also work for a client whose token has ended or is banned. */
  get callerIfValid(): Caller | null {
    const { identity } = this;
    return identity instanceof ApiError && identity.code !== 'UNAVAILABLE' ? null : this.caller;
  }

  get player(): Caller {
    const { caller } = this;
    if (!caller) throw new ApiError('UNAUTHENTICATED', 'Log in first.');
    return caller;
  }

  /** The rest of the answer is for whoever has just logged in. */
  signIn(caller: Caller): void {
    this.identity = caller;
  }

  /** From now on it is answered as a request with no token. */
  forgetCaller(): void {
    this.identity = null;
  }

  sender(commandId?: string | null): Player {
    if (commandId != null && !COMMAND_ID.test(commandId)) {
      throw badInput('A commandId is 1 to 128 printable ASCII characters.');
    }
    const { id: account, precondition } = this.player;
    return { account, commandId, requestId: this.id, precondition };
  }
}

/** Authenticates an HTTP route outside GraphQL, and applies the same limits as to a GraphQL operation. */
export abstract class RouteGuard {
  abstract admitRoute(source: IncomingMessage, response: ServerResponse, id: string): Promise<ApiRequest>;
}

/** The token in an Authorization header. A header of another scheme is returned whole, and then fails as a token. */
export function bearerToken(authorization: string | undefined): string | null {
  return authorization?.trim() ? authorization.trim().replace(/^bearer\s+/i, '') : null;
}
