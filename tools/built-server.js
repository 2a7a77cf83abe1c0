import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startPostgres } from './services/index.js';
import { root } from './set-up.js';
import { SHORT_LIVED } from './v8-flags.js';

/**
 * Bundles the program and serves an empty store with it, for a script that generates a file. `work` gets `ask`, which
 * gives the data of an operation, and `rollbook`, which runs another command on that store.
 */
export async function withBuiltServer(work) {
  if (spawnSync(process.execPath, ['tools/bundle.js'], { cwd: root, stdio: 'inherit' }).status !== 0) process.exit(1);

  // Without PostgreSQL's programs, the server makes an embedded database in this folder, which takes longer.
  const cwd = mkdtempSync(join(tmpdir(), 'rollbook-script-'));
  const postgres = await startPostgres({ durable: false });
  const env = { PORT: '0', ROLLBOOK_LOG_LEVEL: 'warn', ROLLBOOK_RATE_LIMITS: 'off', DATABASE_URL: postgres?.url };
  const start = (args, stdout) =>
    spawn(process.execPath, [...SHORT_LIVED, join(root, 'dist/node/rollbook.js'), ...args], {
      cwd,
      env,
      stdio: ['ignore', stdout, 'inherit'],
    });

  async function rollbook(...args) {
    const [code] = await once(start(args, 'inherit'), 'exit');
    if (code !== 0) throw new Error(`rollbook ${args.join(' ')} failed.`);
  }

  const server = start(['serve'], 'pipe');
  const ended = once(server, 'exit');
  try {
    const url = await addressOf(server);
    await work({ ask: (...operation) => ask(url, ...operation), rollbook });
  } finally {
    server.kill('SIGKILL');
    await ended;
    await postgres?.remove();
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, url] = /is ready at (\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('The server did not start.');
}

async function ask(url, query, variables, token) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(`${errors[0].message}\n${query}`);
  return data;
}
