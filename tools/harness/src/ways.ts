import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbedded } from '@rollbook/event-store';
import {
  findPgBouncer,
  findPostgresProgram,
  findProgram,
  memoryFolder,
  startPostgres,
  startRedis,
} from '@rollbook/services';
import { Redis } from 'ioredis';
import pg from 'pg';
import { afterThisFile } from './clean-up';
import { until } from './until';

const { TEST_DATABASE_URL, TEST_REDIS_URL, TEST_CHROMIUM, TEST_TEMPLATES } = process.env;

/** The settings of an empty store of its own, for each way to run. */
export const embedded = {
  name: 'embedded',
  needs: [],
  create: async () => ({ ROLLBOOK_DATA: await createDataFolder() }),
};
export const postgres = {
  name: 'PostgreSQL',
  needs: ['PostgreSQL'],
  create: async () => ({ DATABASE_URL: await createDatabase() }),
};
export const postgresAndRedis = {
  name: 'PostgreSQL and Redis',
  needs: ['PostgreSQL', 'Redis'],
  create: async () => ({ DATABASE_URL: await createDatabase(), REDIS_URL: TEST_REDIS_URL }),
};

/** For tests that hold in every way alike. */
export const quickestWay = TEST_DATABASE_URL ? postgres : embedded;

const FOUND = {
  PostgreSQL: TEST_DATABASE_URL,
  Redis: TEST_REDIS_URL,
  Chromium: TEST_CHROMIUM,
  "PostgreSQL's programs": findPostgresProgram('initdb'),
  "Redis's program": findProgram('redis-server'),
  PgBouncer: findPgBouncer(),
  Caddy: findProgram('caddy'),
  OpenSSL: findProgram('openssl'),
};

/** A `describe` that is skipped, with the reason in its name, when a part is missing. */
export function describeWith(needs, name, tests) {
  const missing = needs.filter((need) => !FOUND[need]);
  if (missing.length === 0) describe(name, tests);
  else describe.skip(`[needs ${missing.join(' and ')}] ${name}`, tests);
}

export function describeEach(ways, name, tests) {
  for (const way of ways) describeWith(way.needs, `${name}, ${way.name}`, () => tests(way));
}

export const ALL_WAYS = [embedded, postgres, postgresAndRedis];

/** A server that the test may stop and start. */
export const ownPostgres = async () => removedAfterwards(await startPostgres({ durable: false }));
export const ownRedis = async () => removedAfterwards(await startRedis());

function removedAfterwards(service) {
  afterThisFile(() => service.remove());
  return service;
}

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'rollbook-test-'));
  afterThisFile(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function queryOnce(url, text, values?) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A copy of an empty cluster, which takes seconds to make. The tests of a first start use a bare folder. */
async function createDataFolder() {
  const template = join(TEST_TEMPLATES, 'ready');
  // The worker that gets to create the claim makes the cluster for all.
  const claim = mkdirSync(join(TEST_TEMPLATES, 'claim'), { recursive: true });
  if (claim) {
    await (await openEmbedded(join(claim, 'draft'))).close();
    renameSync(join(claim, 'draft'), template);
  }
  await until(() => existsSync(template));
  const folder = scratchFolder(memoryFolder());
  cpSync(template, folder, { recursive: true });
  return folder;
}

/** A database of its own, so that what a given server already holds is never touched. */
async function createDatabase() {
  const name = `rollbook_test_${randomBytes(8).toString('hex')}`;
  await queryOnce(TEST_DATABASE_URL, `create database ${name}`);
  const url = new URL(TEST_DATABASE_URL);
  url.pathname = `/${name}`;
  afterThisFile(async () => {
    if (TEST_REDIS_URL) await emptyRedisOf(url.href);
    await queryOnce(TEST_DATABASE_URL, `drop database ${name} with (force)`);
  });
  return url.href;
}

/** Deletes one store's keys, and no others. */
export async function emptyRedisOf(databaseUrl) {
  const [store] = await queryOnce(databaseUrl, 'select store_id from head').catch(() => []);
  if (!store) return;
  const redis = new Redis(TEST_REDIS_URL);
  for await (const keys of redis.scanStream({ match: `rollbook:${store.store_id}:*`, count: 1000 })) {
    if (keys.length > 0) await redis.del(keys);
  }
  redis.disconnect();
}
