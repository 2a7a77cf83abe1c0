import { OperationTypeNode } from 'graphql';
import { nanoid } from 'nanoid';
import { pause, waitAfter } from './backoff';
import { matchCursor, variableCursor, type Cursor } from './cursor';
import { declares, readOperation, type Document, type Untyped } from './document';
import { RollbookError } from './error';
import { post } from './http';
import { MatchVersion } from './operations';
import { Socket, type ConnectionStatus } from './socket';

export interface ClientOptions {
  /** The server's address, with or without /graphql. */
  readonly url: string;
  readonly token?: string | null;
  /** How long a request is tried again before it fails. Default 30 s; subscriptions never give up. */
  readonly retryForMs?: number;
  /** How long a silence counts as a lost connection. Default 15 s. */
  readonly timeoutMs?: number;
}

export interface RequestOptions {
  /** Rejects the request with the signal's reason. A command that was already sent may still take effect. */
  readonly signal?: AbortSignal;
  /** Tries the subscriptions' socket first, if it is connected and the request may be retried. Retries go over HTTP. */
  readonly overSocket?: boolean;
}

export interface Observer<Result, Variables> {
  readonly next: (data: Result) => void;
  /** The subscription has ended for a reason that reconnecting cannot mend. Without this, the error is thrown. */
  readonly error?: (error: RollbookError) => void;
  /** The server has no more to send. */
  readonly complete?: () => void;
  /** The variables with which to go on after this result. `matchUpdated` needs none. */
  readonly resume?: (data: Result) => Partial<Variables> | undefined;
}

/** A request past the server's limit would close the socket for all subscriptions, so long ones go over HTTP. */
const MOST_OVER_SOCKET = 8192;

export function createClient(options: ClientOptions): Client {
  return new Client(options);
}

/** Queries and mutations go over HTTP by default, and subscriptions share one WebSocket. */
export class Client {
  /** The address of the GraphQL endpoint. */
  readonly url: string;
  readonly #retryForMs: number;
  readonly #timeoutMs: number;
  readonly #socket: Socket;
  readonly #running = new Set<AbortController>();
  #token: string | null;

  constructor({ url, token, retryForMs = 30_000, timeoutMs = 15_000 }: ClientOptions) {
    this.url = endpointOf(url);
    this.#token = checked(token);
    this.#retryForMs = retryForMs;
    this.#timeoutMs = timeoutMs;
    this.#socket = new Socket(this.url.replace(/^http/, 'ws'), () => this.#token, timeoutMs);
  }

  get token(): string | null {
    return this.#token;
  }

  /** Open subscriptions go on from their cursors as the new caller. */
  setToken(token: string | null): void {
    if (checked(token) === this.#token) return;
    this.#token = checked(token);
    this.#socket.drop();
  }

  get status(): ConnectionStatus {
    return this.#socket.status;
  }

  /** Returns the function that stops listening. */
  onStatus(listener: (status: ConnectionStatus) => void): () => void {
    return this.#socket.onStatus(listener);
  }

  /** Runs a query or a mutation. Queries are retried, and so are mutations that declare `$commandId`. */
  request<Result = Untyped>(document: Document<Result, Record<string, never>>): Promise<Result>;
  request<Result = Untyped, Variables extends object = Untyped>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Result>;
  async request<Result>(document: Document<Result, never>, given: object = {}, options: RequestOptions = {}) {
    const operation = readOperation(document);
    const variables: Untyped = { ...given };
    const hasCommandId = declares(operation, 'commandId');
    if (hasCommandId) variables.commandId ??= nanoid();
    const repeatable = hasCommandId || operation.definition.operation === OperationTypeNode.QUERY;
    const giveUpAt = Date.now() + (repeatable ? this.#retryForMs : 0);

    // Retries keep the first token, because the server recognises a repeated command id only from the same account.
    const sending = { endpoint: this.url, token: this.#token, timeoutMs: this.#timeoutMs };
    const payload = { query: operation.text, variables };
    const body = JSON.stringify(payload);
    const run = this.#begin(options.signal);
    try {
      if (options.overSocket && repeatable && body.length <= MOST_OVER_SOCKET) {
        const answer = await this.#socket.ask<Result>(payload, run.signal);
        if (answer) return answer;
      }
      for (let failures = 0; ; failures++) {
        try {
          return await post<Result>({ ...sending, body, signal: run.signal });
        } catch (error) {
          if (!isTransient(error) || run.signal.aborted || Date.now() >= giveUpAt) throw error;
          await pause(waitAfter(failures), run.signal);
        }
      }
    } finally {
      run.abort();
    }
  }

  /** Stays subscribed through lost connections and restarts. Returns the function that ends it. */
  subscribe<Result = Untyped, Variables extends object = Untyped>(
    document: Document<Result, Variables>,
    variables: NoInfer<Variables>,
    observer: Observer<NoInfer<Result>, NoInfer<Variables>>,
  ): () => void {
    const operation = readOperation(document);
    const run = this.#begin();
    const { signal } = run;
    const versionOf = async (id: unknown) =>
      (await this.request(MatchVersion, { id: String(id) }, { signal })).match?.version;
    const cursor =
      (observer.resume ? null : matchCursor<Result>(operation, variables, versionOf)) ??
      variableCursor(operation, variables, observer.resume);

    this.#socket.holdUntil(signal);
    void this.#follow(cursor, observer.next, signal).then(
      () => {
        if (signal.aborted) return;
        run.abort();
        observer.complete?.();
      },
      (error: unknown) => {
        if (signal.aborted) return;
        run.abort();
        if (!(error instanceof RollbookError && observer.error)) throw error;
        observer.error(error);
      },
    );
    return () => run.abort();
  }

  /** Ends every subscription and request, and lets go of the socket. The client can be used again. */
  close(): void {
    for (const run of this.#running) run.abort(new RollbookError('DISCONNECTED', 'The client was closed.'));
    this.#socket.drop();
  }

  async #follow<Result>(cursor: Cursor<Result>, next: (data: Result) => void, signal: AbortSignal): Promise<void> {
    let failures = 0;
    const sink = {
      next(data: Result) {
        failures = 0;
        cursor.advance(data);
        // Called outside the socket's handler, where an observer that throws would close the socket for all
        // subscriptions.
        queueMicrotask(() => {
          if (!signal.aborted) next(data);
        });
      },
    };
    while (!signal.aborted) {
      try {
        await cursor.settle?.();
        signal.throwIfAborted();
        await this.#socket.listen(cursor, signal, sink);
        return;
      } catch (error) {
        if (!isTransient(error)) throw error;
        await pause(waitAfter(failures++), signal);
      }
    }
  }

  /** A controller that `close` or the caller's signal aborts. Aborting it also removes it from the open ones. */
  #begin(outer?: AbortSignal): AbortController {
    outer?.throwIfAborted();
    const run = new AbortController();
    const abort = () => run.abort(outer?.reason);
    this.#running.add(run);
    outer?.addEventListener('abort', abort);
    run.signal.addEventListener('abort', () => {
      this.#running.delete(run);
      outer?.removeEventListener('abort', abort);
    });
    return run;
  }
}

function isTransient(error: unknown): boolean {
  return error instanceof RollbookError && error.transient;
}

function endpointOf(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : null;
  if (!address || !/^https?:$/.test(address.protocol)) {
    throw new RollbookError('BAD_USER_INPUT', 'The url must be an address such as http://127.0.0.1:4000.');
  }
  return `${address.origin}${address.pathname.replace(/(\/graphql)?\/*$/, '')}/graphql`;
}

/** A token read from a file ends in a newline, and `fetch` would report any odd character as a network error. */
function checked(token: string | null | undefined): string | null {
  const trimmed = token?.trim();
  if (!trimmed) return null;
  if (!/^[\x21-\x7e]+$/.test(trimmed)) throw new RollbookError('UNAUTHENTICATED', 'That is not a token.');
  return trimmed;
}
