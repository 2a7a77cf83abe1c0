import type { Server } from 'node:http';
import type { Tokens } from '@rollbook/accounts';
import { ApiError, ApiRequest, bearerToken, type Activity, type Caller } from '@rollbook/api';
import { messageOf } from '@rollbook/event-store';
import {
  execute,
  GraphQLError,
  parse,
  validate,
  type DocumentNode,
  type ExecutionArgs,
  type GraphQLSchema,
} from 'graphql';
import { CloseCode, type Context } from 'graphql-ws';
import { useServer, type Extra } from 'graphql-ws/use/ws';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { WebSocketServer } from 'ws';
import { formatError } from './format-error';
import { identify } from './identify';
import { MAX_REQUEST_BYTES } from './limits';

type Connection = Context<Record<string, unknown> | undefined, Extra>;

/** A token can expire with no event to tell of it. */
const RECHECK_TOKEN_MS = 10 * 60_000;

/** GraphQL over graphql-ws, with the same operations, errors and limits as over HTTP. */
export class Sockets {
  readonly #documents = new LRUCache<string, DocumentNode>({
    maxSize: 4_000_000,
    sizeCalculation: (_, query) => query.length + 1,
  });
  readonly #executing = new Set<Promise<unknown>>();
  readonly #server: WebSocketServer;
  readonly #protocol: ReturnType<typeof useServer>;
  #closing = false;

  constructor(
    http: Server,
    private readonly schema: GraphQLSchema,
    private readonly tokens: Tokens,
    private readonly activity: Activity,
    private readonly logger: Logger,
  ) {
    const server = (this.#server = new WebSocketServer({
      noServer: true,
      path: '/graphql',
      maxPayload: MAX_REQUEST_BYTES,
    }));
    http.on('upgrade', (request, socket, head) => {
      server.handleUpgrade(request, socket, head, (opened) => {
        server.emit('connection', opened, request);
        // graphql-ws would print a stack trace for what is only a client's bad frame.
        opened.removeAllListeners('error').on('error', (error) => logger.debug({ err: error }, 'A socket failed'));
      });
    });
    const format = (errors: readonly GraphQLError[]) => errors.map((error) => formatError(error, logger));
    this.#protocol = useServer(
      {
        onConnect: (connection) => this.#watchToken(connection),
        onSubscribe: (connection, _, payload) => this.#prepare(connection, payload),
        execute: (args) => this.#execute(args),
        onNext: (_, __, ___, ____, { data, errors }) => errors && { data, errors: format(errors) },
        onError: (_, __, ___, errors) => format(errors),
      },
      server,
    );
  }

  get count(): number {
    return this.#server.clients.size;
  }

  /** Lets the queries and commands in flight answer, then tells each client to reconnect elsewhere. */
  async close(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled(this.#executing);
    await new Promise(setImmediate);
    const cutOff = setTimeout(() => this.#server.clients.forEach((socket) => socket.terminate()), 1000);
    await this.#protocol.dispose();
    clearTimeout(cutOff);
  }

  async #prepare(
    connection: Connection,
    payload: { query: string; operationName?: string | null; variables?: Record<string, unknown> | null },
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    try {
      if (this.#closing) throw new ApiError('UNAVAILABLE', 'This server is stopping. Try again shortly.');
      const document = this.#documents.get(payload.query) ?? parse(payload.query);
      if (!this.#documents.has(payload.query)) {
        const errors = validate(this.schema, document);
        if (errors.length > 0) return errors;
        this.#documents.set(payload.query, document);
      }
      const identity = await identify(this.tokens, this.activity, tokenOf(connection));
      const contextValue = new ApiRequest(identity, connection.extra.request.socket.remoteAddress ?? '');
      const { operationName, variables: variableValues } = payload;
      return { schema: this.schema, document, operationName, variableValues, contextValue };
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      return [new GraphQLError(messageOf(error), { originalError: error instanceof Error ? error : null })];
    }
  }

  #execute(args: ExecutionArgs) {
    const executing = Promise.resolve(execute(args)).finally(() => this.#executing.delete(executing));
    this.#executing.add(executing);
    return executing;
  }

  /** A subscription is authorised once, so its socket is closed when the token, or the admin's role, ends. */
  async #watchToken(connection: Connection): Promise<void> {
    const token = tokenOf(connection);
    const { socket } = connection.extra;
    const caller = await identify(this.tokens, this.activity, token);
    if (caller instanceof ApiError && caller.code === 'UNAVAILABLE') socket.close(1013, 'Try again later');
    if (caller === null || caller instanceof Error || socket.readyState !== socket.OPEN) return;

    const recheck = () =>
      identify(this.tokens, this.activity, token).then(
        (now) => {
          if (!stillHolds(caller, now)) socket.close(CloseCode.Forbidden, 'The token has ended');
        },
        (error: unknown) => this.logger.error({ err: error }, 'A token could not be checked'),
      );
    const stopWatching = this.tokens.watch(caller, () => void recheck());
    const timer = setInterval(() => void recheck(), RECHECK_TOKEN_MS);
    this.activity.emit('connected', caller.id);
    socket.once('close', () => {
      this.activity.emit('disconnected', caller.id);
      stopWatching();
      clearInterval(timer);
    });
  }
}

function stillHolds(before: Caller, now: Caller | Error | null): boolean {
  if (now instanceof ApiError) return now.code === 'UNAVAILABLE';
  return !(now instanceof Error) && (!before.admin || now?.admin === true);
}

function tokenOf({ connectionParams, extra }: Connection): string | null {
  const token = connectionParams?.token ?? connectionParams?.Authorization ?? connectionParams?.authorization;
  return bearerToken(typeof token === 'string' ? token : extra.request.headers.authorization);
}
