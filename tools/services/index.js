// Throw-away PostgreSQL and Redis servers on loopback, for tests, benchmarks and fault runs.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const START_WITHIN_MS = 60_000;

export function findProgram(name, folders = []) {
  return [...folders, ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** Debian keeps the server's programs off the PATH. */
export function findPostgresProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((one, other) => other - one) : [];
  return findProgram(
    name,
    versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  );
}

/** The headless shell has no browser window to draw, and takes far less processor time. */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ??
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
      .map((name) => findProgram(name))
      .find(Boolean)
  );
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function findPgBouncer() {
  return findProgram('pgbouncer', ['/usr/sbin']);
}

/** Where files cost least: in memory, if there is room. */
export function memoryFolder() {
  const { bavail, bsize } = existsSync('/dev/shm') ? statfsSync('/dev/shm') : {};
  return bavail * bsize > 2 ** 31 ? '/dev/shm' : tmpdir();
}

/** A folder for a server's files, and the options with which to spawn it there. Both servers refuse to run as root. */
function homeFor(name, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, `rollbook-${name}-`));
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  return { folder, options: { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } } };
}

/** Null when PostgreSQL is not installed. With `durable` off, its files may be in memory. Its socket is in its folder. */
export async function startPostgres({ durable = true } = {}) {
  const [initdb, postgres] = ['initdb', 'postgres'].map(findPostgresProgram);
  if (!initdb || !postgres) return null;
  const { folder, options } = homeFor('postgres', durable ? tmpdir() : memoryFolder());
  await promisify(execFile)(
    initdb,
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const settings = [
    'listen_addresses=127.0.0.1',
    `unix_socket_directories=${folder}`,
    'max_connections=300',
    ...(durable ? [] : ['fsync=off', 'full_page_writes=off']),
  ];
  const args = ['-D', folder, '-p', String(port), ...settings.flatMap((setting) => ['-c', setting])];
  const launch = () => spawn(postgres, args, { ...options, stdio: 'ignore' });
  return service({ url, folder, stopSignal: 'SIGINT', launch, pause: pausePostgres }, async () =>
    (await connectTo(url)).end(),
  );
}

/** PgBouncer in session mode, with its other settings as they come, in front of a server that `startPostgres` started. */
export async function startPgBouncer(postgresUrl) {
  const { folder, options } = homeFor('pgbouncer');
  const port = await freePort();
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(postgresUrl).port} user=postgres`,
    '[pgbouncer]',
    'pool_mode = session',
    'auth_type = any',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const launch = () => spawn(findPgBouncer(), ['pgbouncer.ini'], { ...options, stdio: 'ignore' });
  return service({ url, folder, stopSignal: 'SIGKILL', launch }, async () => (await connectTo(url)).end());
}

async function connectTo(url) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return client;
}

/** Each backend leads a process group of its own, so they are listed, once the postmaster can start no more. */
async function pausePostgres(postmaster) {
  signalAll([postmaster], 'SIGSTOP');
  const { stdout } = await promisify(execFile)('pgrep', ['-P', String(postmaster)]);
  return signalAll([postmaster, ...stdout.trim().split('\n').map(Number)], 'SIGSTOP');
}

function signalAll(pids, signal) {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
  return pids;
}

/** Null when Redis is not installed. */
export async function startRedis() {
  const redis = findProgram('redis-server') ?? findProgram('valkey-server');
  if (!redis) return null;
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-redis-'));
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', folder];
  const launch = () => spawn(redis, args, { stdio: 'ignore' });
  return service({ url: `redis://127.0.0.1:${port}`, folder, stopSignal: 'SIGTERM', launch }, async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  });
}

async function service({ url, folder, stopSignal, launch, pause = (pid) => signalAll([pid], 'SIGSTOP') }, probe) {
  let child;
  let paused = [];
  const running = () => child !== undefined && child.exitCode === null && child.signalCode === null;

  async function start() {
    child = launch();
    for (const giveUpAt = Date.now() + START_WITHIN_MS; ; await setTimeout(25)) {
      try {
        return await probe();
      } catch (error) {
        if (!running() || Date.now() > giveUpAt) throw new Error(`${url} did not start`, { cause: error });
      }
    }
  }

  async function freeze() {
    paused = [child.pid];
    paused = await pause(child.pid);
  }

  function thaw() {
    signalAll(paused.splice(0), 'SIGCONT');
  }

  async function stop(signal = stopSignal) {
    thaw();
    if (running()) await Promise.all([once(child, 'exit'), child.kill(signal)]);
  }

  await start();
  const remove = () => stop().then(() => rmSync(folder, { recursive: true, force: true }));
  return { url, folder, start, stop, freeze, thaw, remove };
}
