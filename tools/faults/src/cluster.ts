import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findPostgresProgram, startPostgres, startRedis, type Service } from '@rollbook/services';
import pg from 'pg';
import { Site, type Query } from './site';

/** Two can take each other's work over, and the third only serves players. */
const NODES = [[], [], ['--role', 'api']];

/** Three nodes on a PostgreSQL and a Redis of their own. All of it is on loopback. */
export class Cluster extends Site {
  readonly env: Readonly<Record<string, string>>;

  private constructor(
    program: string,
    readonly postgres: Service,
    readonly redis: Service,
  ) {
    super(program);
    this.env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  }

  static async start(program: string, { durable = true } = {}): Promise<Cluster> {
    const [postgres, redis] = await Promise.all([startPostgres({ durable }), startRedis()]);
    if (!postgres || !redis) {
      await Promise.all([postgres?.remove(), redis?.remove()]);
      throw new Error('A fault run needs the server programs of PostgreSQL and Redis on this machine.');
    }
    const cluster = new Cluster(program, postgres, redis);
    await cluster.startNodes(NODES);
    return cluster;
  }

  reading<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    return this.#connected(async (query) => {
      await query('begin isolation level repeatable read');
      return work(query);
    });
  }

  async execute(text: string, values: unknown[] = []): Promise<void> {
    await this.#connected((query) => query(text, values));
  }

  protected async removeStore(keep: boolean): Promise<void> {
    if (keep) {
      this.postgres.thaw();
      const file = join(this.home, 'store.sql');
      spawnSync(findPostgresProgram('pg_dump') ?? 'pg_dump', ['--file', file, this.postgres.url]);
    }
    await Promise.all([this.postgres.remove(), this.redis.remove()]);
  }

  async #connected<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const client = new pg.Client(this.postgres.url).on('error', () => undefined);
    await client.connect();
    try {
      return await work(async <Row extends object>(text: string, values: unknown[] = []) => {
        return (await client.query<Row>(text, values)).rows;
      });
    } finally {
      await client.end();
    }
  }
}
