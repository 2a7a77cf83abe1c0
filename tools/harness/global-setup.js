import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { databaseThread } from '../database-thread.js';
import { findChromium, startPostgres, startRedis } from '../services/index.js';

/** Tells the tests what they can use, and says what they will skip. In CI they may skip nothing. */
export default async function setUp() {
  const { DATABASE_URL, REDIS_URL, CI } = process.env;
  // Jest compiles the source for its own thread alone.
  await build(databaseThread);
  const postgres = DATABASE_URL ? null : await startPostgres({ durable: false });
  const redis = REDIS_URL ? null : await startRedis();
  globalThis.services = [postgres, redis].filter(Boolean);

  const found = {
    TEST_DATABASE_URL: ['PostgreSQL', DATABASE_URL || postgres?.url],
    TEST_REDIS_URL: ['Redis', REDIS_URL || redis?.url],
    TEST_CHROMIUM: ['Chromium', findChromium()],
  };
  for (const [variable, [, value]] of Object.entries(found)) process.env[variable] = value ?? '';
  const missing = Object.values(found).flatMap(([name, value]) => (value ? [] : name));
  if (CI && missing.length > 0) {
    await Promise.all(globalThis.services.map((service) => service.remove()));
    throw new Error(`In CI no test may be skipped, but ${missing.join(' and ')} cannot be found.`);
  }
  process.env.TEST_TEMPLATES = mkdtempSync(join(tmpdir(), 'rollbook-templates-'));
  if (missing.length === 0) return;
  console.warn(`\nNot found: ${missing.join(', ')}. The tests that need them are skipped, and named at the end.`);
}
