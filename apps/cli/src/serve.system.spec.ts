import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  logIn,
  playOn,
  readMatch,
  registerMany,
  runRollbook,
  scratchFolder,
  spawnNode,
  startMatch,
} from '@rollbook/harness';
import { closedPort, describeWith, postgres, stranger, until } from '@rollbook/harness';

async function refusedStart(env, args = [], options = {}) {
  const { code, stdout, stderr } = await runRollbook(['serve', ...args], { env: { PORT: '0', ...env }, ...options })
    .ended;
  expect({ code, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({ code: 1, stdout: '', lines: 1 });
  return stderr;
}

describe('rollbook serve, with no settings', () => {
  const cwd = scratchFolder();
  const start = () => spawnNode({ ROLLBOOK_ADMIN_EMAIL: '', ROLLBOOK_ADMIN_PASSWORD: '' }, [], { cwd });
  let node, admin;
  beforeAll(async () => {
    writeFileSync(join(cwd, '.env'), 'ROLLBOOK_LOGLEVEL=debug\n');
    node = await start();
  });

  it('warns of a setting that it does not know, and starts', () => {
    expect(node.output.stderr).toMatch(
      'ROLLBOOK_LOGLEVEL is not a setting, and is ignored. The nearest is ROLLBOOK_LOG_LEVEL.',
    );
    rmSync(join(cwd, '.env'));
  });

  it("prints its addresses and the admin's credentials, which work and are not in the log", async () => {
    const [, email, password] = /email +(\S+)\n +password +(\S+)/.exec(node.output.stdout);
    admin = await logIn(node, { email, password });
    expect(await admin.ask('{ me { role } }')).toEqual({ role: 'ADMIN' });
    await until(() => node.output.stdout.includes(`${node.url}/graphql`));
    expect(node.output.stderr).not.toContain(password);
    expect(
      node.output.stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toContain('Ready');
    for (const route of ['healthz', 'readyz']) expect((await fetch(`${node.url}/${route}`)).status).toBe(200);
  });

  it('keeps a second server out of its data folder', async () => {
    expect(await refusedStart({}, [], { cwd })).toMatch(`.rollbook is in use by process ${node.child.pid}.`);
  });

  it('has every acknowledged move after kill -9, and does not print the credentials again', async () => {
    const players = await registerMany(node, 2);
    const { id } = await startMatch(players);
    const { version } = await playOn(players, id, (match) => match.version > 20);
    await node.kill('SIGKILL');

    node = await start();
    expect((await readMatch(stranger(node), id)).version).toBe(version);
    expect(node.output.stdout).not.toMatch(/password/);
  });

  it('on SIGTERM tells its sockets that it is going, and exits with 0', async () => {
    const listener = admin.at(node);
    const heard = listener.subscribe('subscription { headMoved }');
    await until(() => heard.values.length > 0);
    expect((await node.kill('SIGTERM')).code).toBe(0);
    await until(() => listener.closes.includes(1001));
  });
});

describe('rollbook serve stops with one clear line', () => {
  it('for a port that is taken', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port } = squatter.address();
    expect(await refusedStart({ PORT: `${port}` }).finally(() => squatter.close())).toMatch(`Port ${port} is taken`);
  });

  it('for a database that cannot be reached, without its password', async () => {
    const port = await closedPort();
    const line = await refusedStart({ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${port}/games` });
    expect(line).toMatch(`Cannot use PostgreSQL at 127.0.0.1:${port}/games (DATABASE_URL)`);
    expect(line).not.toContain('hunter2');
  });

  it('for a role with the embedded database', async () => {
    expect(await refusedStart({}, ['--role', 'api'])).toMatch('--role needs DATABASE_URL');
  });

  it('for each bad setting, also from a .env that Windows wrote', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), '\ufeffREDIS_URL = "localhost"\r\n# a note\r\nPORT=eighty\r\n', 'utf16le');
    const line = await refusedStart({ PORT: '70000' }, [], { cwd });
    expect(line).toBe(
      'PORT must be a whole number from 0 to 65535. REDIS_URL must be a URL such as redis://host:6379.\n',
    );
  });
});

describeWith(postgres.needs, 'rollbook serve --role', () => {
  it('splits the work: an API node serves, and a worker runs the bots and the read models', async () => {
    const env = await postgres.create();
    const [api, worker] = await Promise.all(
      ['api', 'worker'].map((role) => spawnNode(env, ['--role', role, '--only', 'shelfie'])),
    );
    const players = await registerMany(api, 1);
    const { id } = await startMatch(players, { game: 'shelfie', bots: 1 });

    expect((await playOn(players, id, ({ version }) => version > 25)).version).toBeGreaterThan(25);
    expect((await players[0].ask('{ matches { nodes { id } } }')).nodes).toEqual([{ id }]);
    expect([(await fetch(`${worker.url}/readyz`)).status, (await fetch(`${worker.url}/graphql`)).status]).toEqual([
      200, 404,
    ]);
  });
});
