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

/** Refusing takes time too, and a client that asks again at once would keep the node at it. */
const REFUSE_AFTER_MS = 250;

const NO_OPERATION: Invalid = { errors: [new GraphQLError('The request has no query.')] };

/** Lets requests in, alike over HTTP and the socket. All that it does for one is done in its caller's turn. */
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

  /** Throws an ApiError past a limit. The request holds a place until its `leave` is called. */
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
    const presumed = token === null ? undefined : this.tokens.presume(token);
    // A token that is not in the cache is looked up at its address's expense.
    const first = this.#allowanceOf(presumed, origin);
    demandShallow(payload?.variables);
    const leave = this.#enter(first, payload);
    try {
      const identify = () =>
        first.lookUp(async () => {
          demandWanted(origin, payload);
          return this.identify(token);
        });
      let identity = presumed ?? (token === null ? null : await identify());
      const allowance = presumed ? first : this.#allowanceOf(identity, origin);
      allowance.demandPoints();
      allowance.charge(POINTS.operation);
      const operation = payload ? await allowance.run(() => this.#read(origin, payload)) : NO_OPERATION;
      // An operation that confirms its caller as it commits needs no query before it.
      if (presumed && 'document' in operation && operation.confirmsCaller) this.activity.emit('seen', presumed.id);
      else if (presumed) identity = await identify();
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

  /** Takes a place among its caller's subscriptions, and returns the way to give it back. */
  subscribe({ allowance: { caller } }: AdmittedRequest, { payload }: Operation): () => void {
    const isAddress = caller.startsWith(ADDRESS);
    const leave = this.#subscriptions[isAddress ? 'address' : 'account'].take(caller, placesFor(payload));
    if (leave) return leave;
    const [who, most] = isAddress
      ? ['address', LIMITS.subscriptionsOfAddress]
      : ['account', LIMITS.subscriptionsOfAccount];
    throw new ApiError('RATE_LIMITED', `An ${who} can have at most ${most} subscriptions.`);
  }

  /** A token that does not hold gives an error, which only the fields that ask for the caller throw. */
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
    const leaveCaller = this.#operations.take(caller, payload ? placesFor(payload) : 1);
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

/** No account's id begins so. */
const ADDRESS = '@';

/** Only a command is carried out for a caller who has gone, and a query without this word is none. */
function demandWanted({ isGone }: Origin, payload: Payload | undefined): void {
  if (isGone() && !payload?.query.includes('mutation')) throw gone();
}

function placesFor({ query, variables }: Payload): number {
  return 1 + Math.floor((query.length + jsonSize(variables)) / LIMITS.bytesPerPlace);
}

/** A pipelined request's response hears nothing of its connection's end, so the connection is asked too. */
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
