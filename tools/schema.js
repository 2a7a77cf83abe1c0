// Writes schema.graphql from what the built server says of itself.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buildClientSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { startPostgres } from './services/index.js';
import { root } from './set-up.js';
import { SHORT_LIVED } from './v8-flags.js';

const WHOLE = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true, oneOf: true };

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, url] = /is ready at (\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('The server did not start.');
}

async function schemaAt(url) {
  const body = JSON.stringify({ query: getIntrospectionQuery(WHOLE) });
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return buildClientSchema(data);
}

if (spawnSync(process.execPath, ['tools/bundle.js'], { cwd: root, stdio: 'inherit' }).status !== 0) process.exit(1);

// Without PostgreSQL's programs, the server makes an embedded database in this folder, which takes longer.
const cwd = mkdtempSync(join(tmpdir(), 'rollbook-schema-'));
const postgres = await startPostgres({ durable: false });
const env = { PORT: '0', ROLLBOOK_LOG_LEVEL: 'warn', DATABASE_URL: postgres?.url };
const args = [...SHORT_LIVED, join(root, 'dist/node/rollbook.js'), 'serve'];
const server = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
const ended = once(server, 'exit');
try {
  const schema = await schemaAt(await addressOf(server));
  writeFileSync(join(root, 'schema.graphql'), `${printSchema(lexicographicSortSchema(schema))}\n`);
} finally {
  server.kill('SIGKILL');
  await ended;
  await postgres?.remove();
  rmSync(cwd, { recursive: true, force: true });
}
