import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { Global, Injectable, Module } from '@nestjs/common';
import { AccountsModule, Tokens } from '@rollbook/accounts';
import { Activity, ApiError, bearerToken, explainError, RouteGuard, type Caller } from '@rollbook/api';
import { Clock } from '@rollbook/event-store';
import { GraphQLError, type GraphQLSchema } from 'graphql';
import { Allowances, type Allowance } from '../limits/allowance';
import { Documents, type Invalid, type Operation, type Payload } from '../limits/documents';
import { jsonSize } from '../limits/json-size';
import { gone, LIMITS, POINTS } from '../limits/limits';
import { demandShallow } from '../limits/nesting';
import { Quota } from '../limits/quota';
import { RequestPolicy } from './request-policy';
import { AdmittedRequest, type Origin } from './execute';

/** A client that reads nothing of its answer for this long has its connection closed. */
const READ_WITHIN_MS = 60_000;

/** A refusal for a rate is delayed, or a client that retries at once would keep the node busy refusing. */
const REFUSE_AFTER_MS = 250;

const NO_OPERATION: Invalid = { errors: [new GraphQLError('The request has no query.')] };

/**
 * Authenticates, validates and limits requests, alike over HTTP and the socket. That work is charged to the caller too.
 */
@Injectable()
export class Gateway implements RouteGuard {
  readonly #allowances: Allowances;
  readonly #operations: Quota;
  readonly #subscriptions: Record<'account' | 'address', Quota>;
  #documents: Documents | undefined;

  constructor(
    readonly policy: RequestPolicy,
    readonly tokens: Tokens,
    readonly activity: Activity,
    clock: Clock,
  ) {
    const limited = policy.settings.rateLimits;
    const quota = (most: number) => new Quota(limited ? most : Infinity);
    this.#allowances = new Allowances(clock, limited);
    this.#operations = quota(LIMITS.operationsOfCaller);
    this.#subscriptions = {
      account: quota(LIMITS.subscriptionsOfAccount),
      address: quota(LIMITS.subscriptionsOfAddress),
    };
  }

  /** The schema is built from the modules, so it comes after them. */
  serve(schema: GraphQLSchema): void {
    this.#documents = new Documents(schema);
  }

  /** Throws an ApiError past a limit. The request counts as in flight until its `leave` is called. */
  async admit(origin: Origin, payload?: Payload): Promise<AdmittedRequest> {
    try {
      return await this.#admit(origin, payload);
    } catch (error) {
      if (error instanceof ApiError && error.code === 'RATE_LIMITED') await setTimeout(REFUSE_AFTER_MS);
      throw error;
    }
  }

  async #admit(origin: Origin, payload: Payload | undefined): Promise<AdmittedRequest> {
    const { token } = origin;
    const cached = token === null ? undefined : this.tokens.cachedCaller(token);
    // Looking up a token that is not in the cache is charged to the address, since the account is not known yet.
    const first = this.#allowanceOf(cached, origin);
    demandShallow(payload?.variables);
    const leave = this.#enter(first, payload);
    try {
      const identify = () =>
        first.lookUp(async () => {
          demandWanted(origin, payload);
          return this.identify(token);
        });
      let identity = cached ?? (token === null ? null : await identify());
      const allowance = cached ? first : this.#allowanceOf(identity, origin);
      allowance.demandPoints();
      allowance.charge(POINTS.operation);
      const operation = payload ? await allowance.run(() => this.#read(origin, payload)) : NO_OPERATION;
      // An operation that confirms its caller as it commits needs no query before it.
      if (cached && 'document' in operation && operation.confirmsCaller) this.activity.emit('seen', cached.id);
      else if (cached) identity = await identify();
      return new AdmittedRequest(origin, identity, allowance, operation, leave);
    } catch (error) {
      leave();
      throw error;
    }
  }

  async admitRoute(source: IncomingMessage, response: ServerResponse, id: string, payload?: Payload) {
    const { socket, headers } = source;
    const findAddress = () => this.policy.addressOf(source);
    const origin = { id, token: bearerToken(headers.authorization), findAddress, isGone: () => socket.destroyed };
    const request = await this.admit(origin, payload);
    request.pace = {
      read: (reading) =>
        request.allowance.read((count) => (socket.destroyed ? Promise.reject(gone()) : reading(count))),
    };
    if (socket.destroyed) request.leave();
    else leaveWhenAnswered(request, source, response);
    return request;
  }

  /** Counts a subscription against its caller's limit, and returns a function that releases it. */
  subscribe({ allowance: { caller } }: AdmittedRequest, { payload }: Operation): () => void {
    const isAddress = caller.startsWith(ADDRESS);
    const leave = this.#subscriptions[isAddress ? 'address' : 'account'].take(caller, weightOf(payload));
    if (leave) return leave;
    const [who, most] = isAddress
      ? ['address', LIMITS.subscriptionsOfAddress]
      : ['account', LIMITS.subscriptionsOfAccount];
    throw new ApiError('RATE_LIMITED', `An ${who} can have at most ${most} subscriptions.`);
  }

  /** An invalid token is returned as an error, which is thrown only by fields that ask for the caller. */
  async identify(token: string | null): Promise<Caller | Error | null> {
    if (token === null) return null;
    try {
      const caller = await this.tokens.authenticate(token);
      this.activity.emit('seen', caller.id);
      return caller;
    } catch (error) {
      const explained = explainError(error);
      if (!explained) throw error;
      return explained;
    }
  }

  #allowanceOf(identity: Caller | Error | null | undefined, origin: Origin): Allowance {
    return this.#allowances.of(identity && !(identity instanceof Error) ? identity.id : ADDRESS + origin.findAddress());
  }

  #enter({ caller }: Allowance, payload: Payload | undefined): () => void {
    const leaveNode = this.policy.enter();
    const leaveCaller = this.#operations.take(caller, payload ? weightOf(payload) : 1);
    if (!leaveCaller) {
      leaveNode();
      throw new ApiError('RATE_LIMITED', `A caller can run at most ${LIMITS.operationsOfCaller} operations at once.`);
    }
    return () => {
      leaveNode();
      leaveCaller();
    };
  }

  #read(origin: Origin, payload: Payload): Operation | Invalid {
    demandWanted(origin, payload);
    if (!this.#documents) throw new Error('There is no schema yet.');
    return this.#documents.read(payload);
  }
}

/** The prefix of a caller that is an address. No account's id begins with it. */
const ADDRESS = '@';

/**
 * Drops a request whose caller has gone, unless it may be a mutation. The text is searched, as it is not parsed yet.
 */
function demandWanted({ isGone }: Origin, payload: Payload | undefined): void {
  if (isGone() && !payload?.query.includes('mutation')) throw gone();
}

function weightOf({ query, variables }: Payload): number {
  return 1 + Math.floor((query.length + jsonSize(variables)) / LIMITS.bytesPerWeight);
}

/** Listens to the connection too, since a pipelined request's response gets no event when the connection closes. */
function leaveWhenAnswered(request: AdmittedRequest, { socket }: IncomingMessage, response: ServerResponse): void {
  const leave = () => {
    socket.off('close', leave);
    request.leave();
  };
  socket.setMaxListeners(0).once('close', leave);
  response.setTimeout(READ_WITHIN_MS).once('close', leave);
}

@Global()
@Module({
  imports: [AccountsModule],
  providers: [Gateway, { provide: RouteGuard, useExisting: Gateway }],
  exports: [Gateway, RouteGuard],
})
export class GatewayModule {}
