import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { throughputSchema, type Throughput } from './load/closed-loop';

/** boardgame.io gives no answer to a move that it refuses. */
const GIVE_UP_MS = 90_000;

/** Runs one of the programs in tools/bench/peers, which prints its figures as its last line. */
export async function runPeer(name: 'boardgame' | 'emmett', databaseUrl = ''): Promise<Throughput> {
  const program = `tools/bench/peers/node_modules/.programs/${name}.mjs`;
  const env = { ...process.env, NODE_ENV: 'production' };
  const { stdout } = await promisify(execFile)(process.execPath, [program, databaseUrl], { env, timeout: GIVE_UP_MS });
  return throughputSchema.parse(JSON.parse(stdout.trim().split('\n').at(-1) ?? ''));
}
