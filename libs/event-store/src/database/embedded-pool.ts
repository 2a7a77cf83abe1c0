import { EventEmitter } from 'node:events';
import { Mutex } from 'async-mutex';
import type { PostgresCursor, PostgresQueryResult } from 'kysely';
import pg from 'pg';
import type { Session } from './session';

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
    this.#unlock ??= await this.session.lock.acquire();
    try {
      return await this.session.query(text, values, this.types);
    } finally {
      if (!this.session.inTransaction) {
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
