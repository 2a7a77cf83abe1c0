import { CloseCode, createClient, type Client as Protocol, type Sink } from 'graphql-ws';
import NodeWebSocket from 'ws';
import { errorIn, RollbookError } from './error';

/** `idle` while there is no subscription, since only they keep a connection open. */
export type ConnectionStatus = 'idle' | 'connecting' | 'connected' | 'reconnecting';

/** Long enough that going from one subscription to the next keeps the socket. */
const LINGER_MS = 1000;
/** The time between pings, and how late an answer may be before the status says so. */
const PING_MS = 3000;
const MESSAGE_TOO_BIG = 1009;
const HOPELESS: readonly number[] = [MESSAGE_TOO_BIG, CloseCode.BadRequest, CloseCode.SubprotocolNotAcceptable];

export interface Payload {
  readonly query: string;
  readonly variables: Record<string, unknown>;
}

/** The one WebSocket that a client's subscriptions share. It is opened on demand, and retries nothing itself. */
export class Socket {
  readonly #listeners = new Set<(status: ConnectionStatus) => void>();
  #protocol: Protocol | undefined;
  #state: Exclude<ConnectionStatus, 'idle'> = 'connecting';
  #holders = 0;
  #told: ConnectionStatus = 'idle';

  constructor(
    private readonly url: string,
    private readonly token: () => string | null,
    private readonly timeoutMs: number,
  ) {}

  get status(): ConnectionStatus {
    return this.#told;
  }

  onStatus(listener: (status: ConnectionStatus) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Counts a subscription as open until its signal is aborted, also between its attempts. */
  holdUntil(signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#holders++;
    signal.addEventListener('abort', () => {
      if (--this.#holders === 0 && this.#state === 'reconnecting') this.#state = 'connecting';
      this.#tell();
    });
    this.#tell();
  }

  /** One attempt, which resolves when the server ends the subscription or the signal is aborted. */
  listen<Result>(payload: Payload, signal: AbortSignal, sink: Pick<Sink<Result>, 'next'>): Promise<void> {
    const protocol = (this.#protocol ??= this.#open());
    return new Promise((resolve, reject) => {
      let ended = false;
      const end = (error?: RollbookError) => {
        if (ended) return;
        ended = true;
        signal.removeEventListener('abort', abort);
        // Deferred, because Node delivers an error and its `complete` together. Unsubscribing between the two would
        // make graphql-ws count this subscription off twice, and close the socket while others still use it.
        queueMicrotask(unsubscribe);
        if (error) reject(error);
        else resolve();
      };
      const abort = () => end();
      // After a normal closure graphql-ws subscribes again by itself, and must then send the cursor of that moment.
      const current = { ...payload, toJSON: () => ({ query: payload.query, variables: payload.variables }) };
      const unsubscribe = protocol.subscribe<Result>(current, {
        next: (answer) => {
          if (ended || protocol !== this.#protocol) return;
          if (answer.errors?.length || answer.data == null) end(errorIn(answer));
          else sink.next(answer.data);
        },
        error: (failure) => end(Array.isArray(failure) ? errorIn({ errors: failure }) : lost(failure)),
        complete: () => end(protocol === this.#protocol ? undefined : lost('The socket was replaced.')),
      });
      signal.addEventListener('abort', abort);
    });
  }

  /** One attempt at a query or a mutation. Undefined if there is no connection, or no answer that a retry could not mend. */
  async ask<Result>(payload: Payload, signal: AbortSignal): Promise<Result | undefined> {
    if (this.status !== 'connected') return undefined;
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    const timer = setTimeout(abort, Math.min(PING_MS, this.timeoutMs));
    signal.addEventListener('abort', abort);
    let answer: Result | undefined;
    try {
      await this.listen<Result>(payload, attempt.signal, { next: (data) => void (answer = data) });
    } catch (error) {
      if (!(error instanceof RollbookError && error.transient)) throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
    return answer;
  }

  /** Closes the socket. Subscriptions that are still held go on over a new one. */
  drop(): void {
    const protocol = this.#protocol;
    this.#protocol = undefined;
    // Disposing waits for a connection that is being made, and fails if that does.
    Promise.resolve(protocol?.dispose()).catch(() => undefined);
    this.#state = 'connecting';
    this.#tell();
  }

  #open(): Protocol {
    const pingMs = Math.min(PING_MS, this.timeoutMs);
    let silence: ReturnType<typeof setTimeout> | undefined;
    // A late answer only changes the status, which changes back when the answer comes. The socket stays open.
    const expectAnswer = () => {
      silence = setTimeout(() => {
        become('reconnecting');
        silence = setTimeout(() => protocol.terminate(), this.timeoutMs - pingMs);
      }, pingMs);
    };
    const become = (state: 'connected' | 'reconnecting') => {
      clearTimeout(silence);
      if (protocol !== this.#protocol) return;
      this.#state = state === 'reconnecting' && this.#holders === 0 ? 'connecting' : state;
      this.#tell();
    };
    const protocol = createClient({
      url: this.url,
      // Node 20 has no WebSocket of its own, and a bundler replaces `ws` with a stub.
      webSocketImpl: typeof WebSocket === 'undefined' ? withErrorsHeard(NodeWebSocket) : WebSocket,
      connectionParams: () => ({ token: this.token() }),
      retryAttempts: 0,
      lazyCloseTimeout: LINGER_MS,
      keepAlive: pingMs,
      on: {
        connecting: expectAnswer,
        connected: () => become('connected'),
        closed: () => become('reconnecting'),
        error: () => become('reconnecting'),
        ping: (received) => received || expectAnswer(),
        pong: (received) => received && become('connected'),
      },
    });
    return protocol;
  }

  #tell(): void {
    const status = this.#holders === 0 ? 'idle' : this.#state;
    if (status === this.#told) return;
    this.#told = status;
    for (const listener of this.#listeners) listener(status);
  }
}

/** graphql-ws stops listening to a socket that it gives up, whose last error would then end the process. */
function withErrorsHeard(Base: typeof NodeWebSocket) {
  return class extends Base {
    constructor(url: string, protocol: string) {
      super(url, protocol);
      this.on('error', () => undefined);
    }
  };
}

function lost(cause: unknown): RollbookError {
  const code = typeof cause === 'object' && cause !== null && 'code' in cause ? Number(cause.code) : NaN;
  return HOPELESS.includes(code)
    ? new RollbookError('BAD_USER_INPUT', `The server closed the connection with code ${code}.`, { cause })
    : new RollbookError('DISCONNECTED', 'The connection was lost.', { cause });
}
