// Runs a command with DATABASE_URL and REDIS_URL set to throw-away servers, as the test container has them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres, startRedis } from './index.js';

const [program, ...args] = process.argv.slice(2);
const [postgres, redis] = await Promise.all([startPostgres({ durable: false }), startRedis()]);
try {
  const env = { ...process.env, DATABASE_URL: postgres?.url, REDIS_URL: redis?.url };
  const [code] = await once(spawn(program, args, { env, stdio: 'inherit' }), 'exit');
  process.exitCode = code ?? 1;
} finally {
  await Promise.all([postgres?.remove(), redis?.remove()]);
}
