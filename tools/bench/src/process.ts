import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { environmentFor, METRICS_TOKEN } from './stage';

const PROGRAM = resolve('dist/node/rollbook.js');
const { ROLLBOOK_BENCH_PROFILE: profiles } = process.env;
const PROFILING = profiles ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profiles)}`] : [];

/** The built server in a process of its own, away from any .env. */
export async function withServerProcess<Result>(
  env: Record<string, string>,
  work: (url: string) => Promise<Result> | Result,
  args: readonly string[] = [],
) {
  const child = spawn(process.execPath, [...PROFILING, PROGRAM, 'serve', ...args], {
    cwd: tmpdir(),
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  try {
    const url = await new Promise<string>((ready, fail) => {
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        const found = /is ready at (\S+)/.exec(text)?.[1];
        if (found) ready(found);
      });
      void ended.then(() => fail(new Error('The server did not start.')));
    });
    return await work(url);
  } finally {
    child.kill();
    await ended;
  }
}

export async function withDataFolder<Result>(work: (env: Record<string, string>) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-bench-'));
  try {
    return await work({ ...environmentFor(''), ROLLBOOK_DATA: folder });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function withEmbeddedProcess<Result>(work: (url: string) => Promise<Result>): Promise<Result> {
  return withDataFolder((env) => withServerProcess(env, work));
}

export const residentBytes = (url: string) => metricOf(url, 'process_resident_memory_bytes');

export async function metricOf(url: string, name: string): Promise<number> {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
  return Number(new RegExp(`^${name} (\\S+)`, 'm').exec(metrics)?.[1]);
}
