// `npm start` in a fresh clone of the last commit, with an empty npm cache, until the server is ready.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { report } from './measure';

/** Each with the line that shows that it is over. */
const STEPS = [
  { name: 'installed', line: /^Building\.\.\./ },
  { name: 'built', line: /Successfully ran target/ },
  { name: 'ready', line: /is ready at/ },
];

const folder = mkdtempSync(join(tmpdir(), 'rollbook-bench-'));
const cwd = join(folder, 'clone');
execFileSync('git', ['clone', '--quiet', '.', cwd]);

const began = performance.now();
const env = { ...process.env, PORT: '0', DATABASE_URL: '', npm_config_cache: join(folder, 'cache') };
const npm = spawn('npm start 2>&1', { cwd, env, shell: true, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
const ended = once(npm, 'close');
const stop = () => npm.pid && process.kill(-npm.pid);
process.once('SIGINT', stop);

const output: string[] = [];
for await (const line of createInterface(npm.stdout)) {
  output.push(line);
  if (!STEPS[0]?.line.test(line)) continue;
  report(`npm start in a fresh clone: ${STEPS[0].name} after`, (performance.now() - began) / 1000, 's');
  STEPS.shift();
  if (STEPS.length === 0) stop();
}
await ended;
rmSync(folder, { recursive: true });
if (STEPS.length > 0) throw new Error(`The server did not start:\n${output.join('\n')}`);
