import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import { createLogger, readSettings, startServer } from '@rollbook/server';
import { afterThisFile } from './clean-up';
import { TestClock } from './clocks';
import { hosted, withBrowserFiles } from './games';
import { SeededChance } from './seeded-chance';
import { demandSystemTier } from './tier';
import { until } from './until';
import { quickestWay, scratchFolder } from './ways';

export const ROOT = join(__dirname, '../../..');
export const PROGRAM = join(ROOT, 'dist/node/rollbook.js');

export const FLAWED_GAME = join(ROOT, 'tools/harness/src/flawed-game.ts');

export const ADMIN = { email: 'admin@example.test', password: 'an admin password' };

const METRICS_TOKEN = 'the-tests-metrics-token';

const TEST_SETTINGS = {
  PORT: '0',
  ROLLBOOK_BOT_DELAY_MS: '0',
  ROLLBOOK_RATE_LIMITS: 'off',
  ROLLBOOK_METRICS_TOKEN: METRICS_TOKEN,
  ROLLBOOK_ADMIN_EMAIL: ADMIN.email,
  ROLLBOOK_ADMIN_PASSWORD: ADMIN.password,
};

const logsOfNodes = [];

/** What a node in this process logged of a request that failed, since its answer does not say. */
export const loggedErrorOf = (id) => logsOfNodes.flat().find(({ err, requestId }) => err && requestId === id)?.err;

/** A server in this process, from the source. Without `environment`, it gets an empty store. */
export async function startNode(environment?, { games = catalog, clock = new TestClock(), ...plan } = {}) {
  const env = environment ?? (await quickestWay.create());
  const logs = [];
  logsOfNodes.push(logs);
  const server = await startServer({
    settings: readSettings({ ...TEST_SETTINGS, ...env }),
    games: await Promise.all(games.map(plan.pages ? withBrowserFiles : hosted)),
    logger: createLogger('info', { write: (line) => logs.push(JSON.parse(line)) }),
    code: 'test',
    clock,
    chance: new SeededChance(),
    ...plan,
  });
  afterThisFile(() => server.stop());
  return { ...server, env, clock, logs };
}

const ofThisTest = [];
afterEach(() => Promise.all(ofThisTest.splice(0).map((node) => node.stop())));

/** Like `startNode`, but it stops when the test ends. Idle nodes add up in a file that starts many. */
export async function startTestNode(environment?, plan = {}) {
  ofThisTest.push(await startNode(environment, plan));
  return ofThisTest.at(-1);
}

export const fetchMetrics = ({ url }, token = METRICS_TOKEN) =>
  fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });

/** The built `rollbook` command or an installed `bin`, in a folder of its own and with none of this process's settings. */
export function runRollbook(args, { env = {}, cwd = scratchFolder(), input = undefined, bin = undefined } = {}) {
  demandSystemTier();
  const [program, ...first] = bin ? [bin] : [process.execPath, ...process.execArgv, PROGRAM];
  const child = spawn(program, [...first, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => undefined).end(input);
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const kill = (signal) => (child.kill(signal), ended);
  afterThisFile(() => kill('SIGKILL'));
  return { child, output, ended, kill };
}

/** A server in a process of its own, from the build. */
export async function spawnNode(env, args = [], options = {}) {
  const running = runRollbook(['serve', ...args], { env: { ...TEST_SETTINGS, ...env }, ...options });
  const [, url] = await until(() => {
    if (running.child.exitCode !== null) throw new Error(`The server ended: ${running.output.stderr}`);
    return /is ready at (\S+)\n/.exec(running.output.stdout);
  });
  return { ...running, url, env };
}
