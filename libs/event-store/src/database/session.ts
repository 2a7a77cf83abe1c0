import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { Duplex } from 'node:stream';
import { Mutex } from 'async-mutex';
import pg from 'pg';
import { Piscina } from 'piscina';
import { Unavailable } from './errors';
import type { Opening, Reply } from './thread/main';

type Thread = Piscina<Opening | readonly Uint8Array[] | null, Reply>;

/** pg takes what it is not given from variables such as PGSSLMODE, which are meant for a server. */
const NO_SERVER = { user: 'postgres', database: 'postgres', ssl: false, sslnegotiation: 'postgres' } as const;

/** Looks like a socket to pg, which writes all the messages of a query at once. */
class ThreadSocket extends Duplex {
  constructor(private readonly thread: Thread) {
    super({ read: () => undefined });
  }

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.thread.run(chunks.map(({ chunk }) => chunk)).then((reply) => {
      if ('failure' in reply) done(new Error(reply.failure));
      else {
        this.push(Buffer.concat(reply.bytes));
        done();
      }
    }, done);
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): this {
    return this;
  }
}

/** PGlite's only connection, and its lock. Queries go through pg, so that values are parsed as they are from a server. */
export class Session {
  readonly lock = new Mutex();
  readonly connections = new Set<EventEmitter>();
  /** Resolves, with the cause, if the database fails for good. */
  readonly failed: Promise<string>;
  readonly #client: pg.Client;
  /** Why it takes no more queries. */
  #ended: Unavailable | undefined;

  static async open(opening: Opening): Promise<Session> {
    const filename = createRequire(import.meta.url).resolve('#database-thread');
    // With atomics, the thread's event loop would stand still between queries, and PGlite's timers with it.
    const thread: Thread = new Piscina({
      filename,
      minThreads: 1,
      maxThreads: 1,
      atomics: 'disabled',
      recordTiming: false,
    });
    try {
      await thread.run(opening, { name: 'open' });
      const session = new Session(thread);
      await session.#client.connect();
      await session.#client.query('set search_path = public');
      return session;
    } catch (error) {
      await thread.destroy();
      throw error;
    }
  }

  private constructor(private readonly thread: Thread) {
    this.#client = new pg.Client({ ...NO_SERVER, stream: () => new ThreadSocket(thread) });
    this.#client.on('notification', (heard) => {
      for (const connection of this.connections) connection.emit('notification', heard);
    });
    this.failed = new Promise((resolve) => {
      this.#client.on('error', ({ message }) => {
        this.#ended ??= new Unavailable(`The embedded database has stopped: ${message}.`);
        resolve(message);
      });
    });
  }

  get inTransaction(): boolean {
    return !this.#ended && this.#client.getTransactionStatus() !== 'I';
  }

  /** For the holder of the lock. */
  async query(text: string, values: readonly unknown[], types: pg.CustomTypesConfig): Promise<unknown> {
    if (this.#ended) throw this.#ended;
    return this.#client.query({ text, values: [...values], types }).catch((error: unknown) => {
      throw this.#ended ?? error;
    });
  }

  /** A database that has failed is left as a crash would leave it, and the next start recovers from its WAL. */
  close(): Promise<void> {
    return this.lock.runExclusive(async () => {
      const wasOpen = !this.#ended;
      this.#ended ??= new Unavailable('The server is stopping.');
      try {
        if (wasOpen) await this.thread.run(null, { name: 'close' });
      } finally {
        await this.thread.destroy();
      }
    });
  }
}
