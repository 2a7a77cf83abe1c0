import { readFileSync } from 'node:fs';
import { catalog } from '@rollbook/catalog';
import dungeonServer from '@rollbook/dungeon/server';
import { hashOfRules } from '@rollbook/folders';
import {
  createLogger,
  readSettings,
  startServer,
  type ServedGame,
  type Server,
  type ServerPlan,
  type StoragePlan,
} from '@rollbook/server';
import { startPostgres } from '@rollbook/services';
import pg from 'pg';
import type { Game } from 'rollbook/engine';

const WAL_SEGMENTS = 32;

export const ADMIN = { email: 'admin@example.test', password: 'an admin password' };

export const METRICS_TOKEN = 'the-benchmarks-metrics-token';

export function environmentFor(databaseUrl: string): Record<string, string> {
  return {
    PORT: '0',
    DATABASE_URL: databaseUrl,
    ROLLBOOK_RATE_LIMITS: 'off',
    ROLLBOOK_LOG_LEVEL: 'warn',
    ROLLBOOK_METRICS_TOKEN: METRICS_TOKEN,
    ROLLBOOK_ADMIN_EMAIL: ADMIN.email,
    ROLLBOOK_ADMIN_PASSWORD: ADMIN.password,
  };
}

/** A default game from its source, under the name of its build. */
export function served(game: Game): ServedGame {
  const rules = { code: readFileSync(`dist/games/${game.id}/game.cjs`, 'utf8') };
  return {
    game: { ...game, build: hashOfRules(rules) },
    rules,
    server: game.id === 'dungeon' ? dungeonServer : undefined,
    browserFiles: new Map(),
  };
}

export function planFor(databaseUrl: string): StoragePlan {
  return {
    settings: readSettings(environmentFor(databaseUrl)),
    games: catalog.map(served),
    logger: createLogger('warn'),
    code: 'bench',
  };
}

/** A throw-away PostgreSQL on loopback, with fsync on. */
export async function withPostgres<Result>(
  work: (url: string) => Promise<Result>,
  { walSegments = WAL_SEGMENTS } = {},
): Promise<Result> {
  const postgres = await startPostgres();
  if (!postgres) throw new Error('The benchmarks need the PostgreSQL server programs on this machine.');
  try {
    await makeWalSegments(postgres.url, walSegments);
    return await work(postgres.url);
  } finally {
    await postgres.remove();
  }
}

/** A server that has run for a while reuses its WAL files. A new one holds up all commits to make each. */
async function makeWalSegments(url: string, count: number): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (let made = 0; made < count; made++) {
      await client.query(`select pg_logical_emit_message(true, '', ''), pg_switch_wal()`);
    }
    await client.query('checkpoint');
  } finally {
    await client.end();
  }
}

/** A server in this process. Its statements have no time limit, since benchmarks fill tables through it. */
export async function withServer<Result>(
  databaseUrl: string,
  work: (server: Server) => Promise<Result>,
  changes: Partial<ServerPlan> = {},
): Promise<Result> {
  const server = await startServer({ ...planFor(databaseUrl), statementLimitMs: 0, ...changes });
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}
