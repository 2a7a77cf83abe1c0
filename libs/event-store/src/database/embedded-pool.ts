import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { Mutex } from 'async-mutex';
import type { PostgresCursor, PostgresQueryResult } from 'kysely';
import pg from 'pg';
import { Unavailable } from './errors';

/** PGlite's one connection, and whose turn it is. */
export class Session {
  readonly lock = new Mutex();
  readonly connections = new Set<EventEmitter>();
  readonly client: pg.Client;
  /** Those of the query in flight. PGlite's adapter mistakes a query's own `types` for parameter types. */
  types: pg.CustomTypesConfig = pg.types;

  constructor(readonly pglite: PGlite) {
    const getTypeParser: pg.CustomTypesConfig['getTypeParser'] = (oid, format): unknown =>
      this.types.getTypeParser(oid, format);
    this.client = new pg.Client(Object.assign(createPgConfig(pglite), { types: { getTypeParser } }));
    pglite.onNotification((channel, payload) => {
      for (const connection of this.connections) connection.emit('notification', { channel, payload });
    });
  }
}

/** Looks like a pooled client. It takes the session for each query, and keeps it through a transaction. */
class EmbeddedConnection extends EventEmitter {
  /** Like pg's, it runs queries that are sent together one after the other. */
  readonly #queue = new Mutex();
  #unlock: (() => void) | undefined;

  constructor(
    private readonly session: Session,
    private readonly types: pg.CustomTypesConfig,
  ) {
    super();
    session.connections.add(this);
  }

  query<Row>(text: string, values?: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
  query<Row>(cursor: PostgresCursor<Row>): never;
  query(text: string | PostgresCursor<unknown>, values: readonly unknown[] = []): Promise<unknown> {
    if (typeof text !== 'string') throw new Error('The embedded database has no cursors.');
    return this.#queue.runExclusive(() => this.#run(text, values));
  }

  release(): void {
    this.session.connections.delete(this);
    this.#queue.runExclusive(() => this.#unlock && this.#run('rollback', [])).catch(() => undefined);
  }

  async #run(text: string, values: readonly unknown[]): Promise<unknown> {
    const { lock, client, pglite } = this.session;
    this.#unlock ??= await lock.acquire();
    try {
      if (pglite.closed) throw new Unavailable('The server is stopping.');
      this.session.types = this.types;
      return await client.query(text, [...values]);
    } finally {
      // PGlite answers without I/O, so a run of queries would otherwise keep sockets and timers waiting.
      await setImmediate();
      if (pglite.closed || !pglite.isInTransaction()) {
        this.#unlock();
        this.#unlock = undefined;
      }
    }
  }
}

/** Looks like a `pg.Pool` to Kysely and BullMQ. */
export class EmbeddedPool extends EventEmitter {
  constructor(
    private readonly session: Session,
    private readonly types: pg.CustomTypesConfig = pg.types,
  ) {
    super();
  }

  connect(): Promise<EmbeddedConnection> {
    return Promise.resolve(new EmbeddedConnection(this.session, this.types));
  }

  async query<Row>(text: string, values?: readonly unknown[]): Promise<PostgresQueryResult<Row>> {
    const connection = await this.connect();
    try {
      return await connection.query<Row>(text, values);
    } finally {
      connection.release();
    }
  }

  /** The session belongs to the database, which closes it. */
  end(): Promise<void> {
    return Promise.resolve();
  }
}
