import { freePort, startPostgres, startRedis, type Service } from '@rollbook/services';
import pg from 'pg';
import { ErrorLog } from './error-log';
import { NodeProcess } from './node-process';
import { Relay } from './relay';
import type { Site } from './site';

const NODES = 3;

/** Three nodes behind a relay, on a PostgreSQL and a Redis of their own. All of it is on loopback. */
export class Cluster implements Site {
  private constructor(
    readonly program: string,
    readonly env: Readonly<Record<string, string>>,
    readonly url: string,
    readonly postgres: Service,
    readonly redis: Service,
    readonly nodes: readonly NodeProcess[],
    readonly relay: Relay,
    readonly errors: ErrorLog,
  ) {}

  static async start(program: string, { durable = true } = {}): Promise<Cluster> {
    const [postgres, redis] = await Promise.all([startPostgres({ durable }), startRedis()]);
    if (!postgres || !redis) {
      await Promise.all([postgres?.remove(), redis?.remove()]);
      throw new Error('A fault run needs the server programs of PostgreSQL and Redis on this machine.');
    }
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, ROLLBOOK_BOT_DELAY_MS: '100' };
    const ports = await Promise.all(Array.from({ length: NODES }, freePort));
    const errors = new ErrorLog();
    const nodes = ports.map((port) => new NodeProcess(program, port, env, errors));
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const cluster = new Cluster(program, env, url, postgres, redis, nodes, new Relay(ports), errors);
    try {
      await Promise.all([cluster.relay.listen(port), ...nodes.map((node) => node.start())]);
      return cluster;
    } catch (error) {
      await cluster.remove();
      throw error;
    }
  }

  async query<Row extends object>(text: string, values: unknown[] = []): Promise<Row[]> {
    const client = new pg.Client(this.postgres.url).on('error', () => undefined);
    await client.connect();
    try {
      return (await client.query<Row>(text, values)).rows;
    } finally {
      await client.end();
    }
  }

  async remove(): Promise<void> {
    this.relay.close();
    await Promise.all(this.nodes.map((node) => node.end('SIGKILL')));
    await Promise.all([this.postgres.remove(), this.redis.remove()]);
  }
}
