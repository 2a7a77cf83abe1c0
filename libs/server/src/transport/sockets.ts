import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { ApiError, bearerToken } from '@rollbook/api';
import { newRequestId } from '@rollbook/event-store';
import type { ExecutionArgs, ExecutionResult, GraphQLError, GraphQLSchema } from 'graphql';
import { handleProtocols, makeServer, type Context, type SubscribePayload } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer } from 'ws';
import { LIMITS } from '../limits/limits';
import { Quota } from '../limits/quota';
import { AdmittedRequest, argsOf, asGraphqlError, execute } from './execute';
import { formatError, formatResult } from './format-error';
import type { Gateway } from './gateway';
import { statusOf } from './http-errors';
import { send, speak, type SocketExtra } from './socket-protocol';
import { subscribe } from './subscription';
import { TokenWatch } from './token-watch';

type Connection = Context<Record<string, unknown> | undefined, SocketExtra>;

const NOT_YET_SUBSCRIBED: ExecutionResult = {};
const CLOSE_WITHIN_MS = 1000;
const GOING_AWAY = 1001;

/** GraphQL over graphql-ws, with the same operations, errors and limits as over HTTP. */
export class Sockets {
  readonly #executing = new Set<Promise<unknown>>();
  readonly #server = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    handleProtocols,
    maxPayload: LIMITS.requestBytes,
    // One message of a socket in each turn of the event loop, however many have arrived.
    allowSynchronousEvents: false,
  });
  readonly #ofAddress: Quota;
  #closing = false;

  constructor(
    http: Server,
    private readonly schema: GraphQLSchema,
    private readonly gateway: Gateway,
    private readonly logger: Logger,
  ) {
    const limited = gateway.policy.settings.rateLimits;
    this.#ofAddress = new Quota(limited ? LIMITS.socketsOfAddress : Infinity);
    const watch = new TokenWatch(gateway, new Quota(limited ? LIMITS.socketsOfAccount : Infinity), logger);
    http.on('upgrade', (request, socket, head) => this.#upgrade(request, socket, head));
    const protocol = makeServer<Connection['connectionParams'], SocketExtra>({
      onConnect: (connection) => watch.begin(connection.extra.socket, tokenOf(connection)),
      onSubscribe: (connection, id, payload) => this.#prepare(connection, id, payload),
      execute: (args) => this.#execute(args),
      // A subscription needs its socket and its id, which only `onOperation` is given.
      subscribe: () => NOT_YET_SUBSCRIBED,
      onOperation: ({ extra }, id, _, args, result) =>
        result === NOT_YET_SUBSCRIBED ? this.#subscribe(extra, id, args) : undefined,
      onNext: (_, __, ___, { contextValue }, result) => formatResult(result, contextValue, logger),
      onError: (_, __, ___, errors) => errors.map((error) => formatError(error, logger)),
    });
    this.#server.on('connection', (socket, request) => speak(protocol, { socket, request }, logger));
  }

  get count(): number {
    return this.#server.clients.size;
  }

  /** Lets the queries and commands in flight answer, then tells each client to reconnect elsewhere. */
  async close(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled(this.#executing);
    await new Promise(setImmediate);
    const cutOff = setTimeout(() => this.#server.clients.forEach((socket) => socket.terminate()), CLOSE_WITHIN_MS);
    for (const socket of this.#server.clients) socket.close(GOING_AWAY, 'Going away');
    await new Promise((closed) => this.#server.close(closed));
    clearTimeout(cutOff);
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refusal = this.gateway.policy.refusalOfOrigin(request) ?? this.#takeSocketQuota(request, socket);
    if (refusal) {
      const status = statusOf(refusal);
      const body = JSON.stringify({ errors: [formatError(refusal, this.logger)] });
      const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n${headers}\r\n\r\n${body}`, () =>
        socket.destroy(),
      );
      return;
    }
    this.#server.handleUpgrade(request, socket, head, (opened) => this.#server.emit('connection', opened, request));
  }

  #takeSocketQuota(request: IncomingMessage, socket: Duplex): ApiError | null {
    if (this.#closing || this.count >= LIMITS.socketsOnNode)
      return new ApiError('UNAVAILABLE', 'This server takes no more sockets.');
    const leave = this.#ofAddress.take(this.gateway.policy.addressOf(request));
    if (!leave) return new ApiError('RATE_LIMITED', `An address can have at most ${LIMITS.socketsOfAddress} sockets.`);
    socket.once('close', leave);
    return null;
  }

  async #prepare(
    connection: Connection,
    id: string,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    try {
      if (this.#closing) throw new ApiError('UNAVAILABLE', 'This server is stopping. Try again shortly.');
      if (Object.keys(connection.subscriptions).length > LIMITS.operationsOnSocket) {
        throw new ApiError('RATE_LIMITED', `A socket can run at most ${LIMITS.operationsOnSocket} operations at once.`);
      }
      const findAddress = () => this.gateway.policy.addressOf(connection.extra.request);
      const isGone = () => !(id in connection.subscriptions);
      const request = await this.gateway.admit(
        { id: newRequestId(), token: tokenOf(connection), findAddress, isGone },
        payload,
      );
      if ('document' in request.operation) return argsOf(this.schema, request, request.operation);
      request.leave();
      return request.operation.errors;
    } catch (error) {
      return [asGraphqlError(error)];
    }
  }

  async #subscribe(extra: SocketExtra, id: string, args: ExecutionArgs) {
    const { request, operation } = admittedIn(args);
    const opening = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    let onEnd: (() => void) | undefined;
    try {
      onEnd = this.gateway.subscribe(request, operation);
      const result = await subscribe(this.schema, operation, {
        request,
        format: (unformatted) => formatResult(unformatted, request, this.logger),
        send: (json) => send(extra, `${opening}${json}}`),
        onEnd,
      });
      if (!(Symbol.asyncIterator in result)) onEnd();
      return result;
    } catch (error) {
      onEnd?.();
      return { errors: [asGraphqlError(error)] };
    } finally {
      request.leave();
    }
  }

  async #execute(args: ExecutionArgs): Promise<ExecutionResult> {
    const { request, operation } = admittedIn(args);
    const executing = execute(this.schema, request, operation);
    this.#executing.add(executing);
    try {
      return await executing;
    } catch (error) {
      return { errors: [asGraphqlError(error)] };
    } finally {
      request.leave();
      this.#executing.delete(executing);
    }
  }
}

function admittedIn({ contextValue: request }: ExecutionArgs) {
  if (request instanceof AdmittedRequest && 'document' in request.operation)
    return { request, operation: request.operation };
  throw new Error('An operation was not admitted.');
}

function tokenOf({ connectionParams, extra }: Connection): string | null {
  const token = connectionParams?.token ?? connectionParams?.Authorization ?? connectionParams?.authorization;
  return bearerToken(typeof token === 'string' ? token : extra.request.headers.authorization);
}
