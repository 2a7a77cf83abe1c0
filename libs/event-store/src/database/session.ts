import type { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { Mutex } from 'async-mutex';
import pg from 'pg';
import { Unavailable } from './errors';

/** SQLSTATEs: a full disk, and an I/O error. */
const DISK_FAILURES = ['53100', '58030'];

/** How long queries follow each other before the event loop gets a turn. */
const SLICE_MS = 4;

/** After a PANIC, PGlite would spin for ever on the next message, even on one that pg has queued already. */
class StoppablePGlite extends PGlite {
  failure: Unavailable | undefined;

  override execProtocolRawSync(message: Uint8Array) {
    if (this.failure) throw this.failure;
    return super.execProtocolRawSync(message);
  }
}

/**
 * PGlite's only connection, and its lock. Queries go through pg, so that values are parsed as they are from a server.
 */
export class Session {
  readonly lock = new Mutex();
  readonly connections = new Set<EventEmitter>();
  /** Resolves, with the cause, if the database fails for good. */
  readonly failed: Promise<string>;
  readonly #client: pg.Client;
  /** Those of the query in flight. PGlite's adapter mistakes a query's own `types` for parameter types. */
  #types: pg.CustomTypesConfig = pg.types;
  #sliceEnds = 0;

  static async open(options: PGliteOptions): Promise<Session> {
    // A start that fails throws only "Aborted()", and prints its reason.
    let reason: string | undefined;
    const pglite = new StoppablePGlite({
      ...options,
      // After a start that fails, the timer of this report would keep the process alive.
      startParams: [...(options.startParams ?? PGlite.defaultStartParams), '-c', 'log_startup_progress_interval=0'],
      onStderr(line) {
        reason ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
        return false;
      },
    });
    await pglite.waitReady.catch((error: unknown) => {
      throw reason === undefined ? error : new Error(reason);
    });
    const session = new Session(pglite);
    await session.#client.connect();
    await session.#client.query('set search_path = public');
    return session;
  }

  private constructor(private readonly pglite: StoppablePGlite) {
    const getTypeParser: pg.CustomTypesConfig['getTypeParser'] = (oid, format): unknown =>
      this.#types.getTypeParser(oid, format);
    const config = Object.assign(createPgConfig(pglite), { types: { getTypeParser } });
    this.#client = new pg.Client(config).on('error', () => undefined);
    this.failed = new Promise((resolve) => {
      config.connection.on('errorMessage', ({ severity, code = '', message }: pg.DatabaseError) => {
        if (severity === 'ERROR' && !DISK_FAILURES.includes(code)) return;
        pglite.failure ??= new Unavailable(`The embedded database has stopped: ${message}.`);
        resolve(message);
      });
    });
    pglite.onNotification((channel, payload) => {
      for (const connection of this.connections) connection.emit('notification', { channel, payload });
    });
  }

  get inTransaction(): boolean {
    return !this.pglite.closed && !this.pglite.failure && this.pglite.isInTransaction();
  }

  /** For the holder of the lock. */
  async query(text: string, values: readonly unknown[], types: pg.CustomTypesConfig): Promise<unknown> {
    if (this.pglite.closed) throw new Unavailable('The server is stopping.');
    this.#types = types;
    try {
      return await this.#client.query(text, [...values]);
    } catch (error) {
      throw this.pglite.failure ?? error;
    }
  }

  /**
   * For the holder of the lock. PGlite answers without I/O, so a run of queries would keep sockets and timers waiting.
   * A turn after every query would make each wait for all else that the node has to do.
   */
  async yieldIfDue(): Promise<void> {
    if (performance.now() < this.#sliceEnds) return;
    await setImmediate();
    this.#sliceEnds = performance.now() + SLICE_MS;
  }

  /** A database that has failed is left as a crash would leave it, and the next start recovers from its WAL. */
  close(): Promise<void> {
    return this.lock.runExclusive(() => (this.pglite.failure ? undefined : this.pglite.close()));
  }
}
