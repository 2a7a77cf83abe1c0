import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { ACT, describeWith, embedded, eventsOf, logIn, PASSWORD, playOn, postgres, readMatch } from '@rollbook/harness';
import { register, registerMany, RESIGN, runRollbook, scratchFolder, startMatch } from '@rollbook/harness';
import { startNode, TestClock, until } from '@rollbook/harness';

const cwd = scratchFolder();
const run = (args, env, options = {}) => runRollbook(args, { env, cwd, ...options }).ended;

describeWith(postgres.needs, 'a store that moves from the embedded database to PostgreSQL and back', () => {
  const STANDING = 'version view toAct legalActions';
  let node, players, id, lastCommand;
  const seated = () => players.map((player) => player.at(node));

  beforeAll(async () => {
    node = await startNode(await embedded.create());
    players = await registerMany(node, 2);
    ({ id } = await startMatch(players, { game: 'shelfie', turnSeconds: 600 }));
    const { toAct } = await playOn(players, id, ({ version }) => version > 12);
    const { suggestedAction } = await readMatch(players[toAct[0]], id, 'suggestedAction');
    lastCommand = { seat: toAct[0], variables: { id, action: suggestedAction, commandId: 'before the backup' } };
    await players[toAct[0]].ask(ACT, lastCommand.variables);
  });

  it('cannot be given an admin while the embedded server runs, and is told why', async () => {
    const stderr = expect.stringMatching(/in use by process \d+\. .*`rollbook admin` needs the server stopped\.\n$/);

    expect(await run(['admin', 'new@example.test'], node.env)).toEqual({ code: 2, stdout: '', stderr });
  });

  it('is backed up while it serves, and goes on in PostgreSQL an hour later, with its tokens, its receipts and time to move', async () => {
    const before = await readMatch(players[0], id, STANDING);
    writeFileSync(join(cwd, 'first'), 'an older backup', { mode: 0o644 });
    const env = await postgres.create();

    expect(await run(['backup', 'first'], node.env)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Backed up/),
    });
    await node.stop();
    expect(statSync(join(cwd, 'first')).mode & 0o777).toBe(0o600);
    expect(await run(['restore', 'first'], env)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Restored/),
      stderr: '',
    });

    const clock = new TestClock();
    clock.advance(3_600_000);
    node = await startNode(env, { clock });
    const [since] = await until(async () => {
      const events = (await eventsOf(seated()[0], id)).slice(before.version);
      return events.length > 0 && events;
    });
    expect(since).toMatchObject({ type: 'DeadlineExtended', data: { reason: 'OUTAGE' } });
    expect(await readMatch(seated()[0], id, STANDING)).toEqual({ ...before, version: before.version + 1 });
    expect((await seated()[lastCommand.seat].ask(ACT, lastCommand.variables)).version).toBe(before.version);
    await playOn(seated(), id, ({ version }) => version > before.version + 12);
  });

  it('is piped from the running PostgreSQL, and a cut-off copy leaves the folder fit for the whole one', async () => {
    const before = await readMatch(seated()[0], id, STANDING);
    const { stdout: backup } = await run(['backup', '-'], node.env);
    await node.stop();
    const env = await embedded.create();

    expect(await run(['restore', '-'], env, { input: backup.slice(0, -200) })).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^-: Line \d+: the backup is cut off .* Nothing was restored\.\n$/),
    });
    expect((await run(['restore', '-'], env, { input: backup })).code).toBe(0);

    node = await startNode(env);
    expect(await readMatch(seated()[0], id, STANDING)).toEqual(before);
    expect((await logIn(node, { email: players[1].account.email, password: PASSWORD })).id).toBe(players[1].id);
    await seated()[0].ask(RESIGN, { id });
    const { record } = await readMatch(seated()[0], id, 'record');
    expect(verifyRecord(catalog, record).match.status).toBe('FINISHED');
    await node.stop();
    expect(await run(['check'], env)).toMatchObject({ code: 0, stdout: expect.stringMatching(/is sound\.\n$/) });
  });
});

describeWith(postgres.needs, 'beside a running server', () => {
  let node;
  beforeAll(async () => {
    node = await startNode(await postgres.create());
  });

  it('`admin` makes a new admin, and prints a password that works', async () => {
    const { code, stdout } = await run(['admin', 'new@example.test'], node.env);
    const admin = await logIn(node, { email: 'new@example.test', password: /password +(\S+)/.exec(stdout)[1] });

    expect([code, await admin.ask('{ me { role } }')]).toEqual([0, { role: 'ADMIN' }]);
  });

  it('`admin` promotes a player under a new password, and ends its sessions', async () => {
    const player = await register(node);
    const { email } = player.account;
    const { stdout } = await run(['admin', email.toUpperCase(), '--password-stdin'], node.env, {
      input: 'a new one\r\n',
    });

    expect(stdout).not.toContain('a new one');
    await expect(logIn(node, { email, password: PASSWORD })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await player.fail('{ me { id } }')).toMatchObject({ code: 'UNAUTHENTICATED' });
    const admin = await logIn(node, { email, password: 'a new one' });
    expect(await admin.ask('{ me { id role } }')).toEqual({ id: player.id, role: 'ADMIN' });
  });

  it('a backup that cannot be written fails, and a restore leaves the store alone', async () => {
    const [unwritable] = await Promise.all([
      run(['backup', 'no/folder'], node.env),
      run(['backup', 'second'], node.env),
    ]);
    const restored = await run(['restore', 'second'], node.env);

    expect(unwritable).toEqual({ code: 2, stdout: '', stderr: 'Cannot write no/folder: there is no such folder.\n' });
    expect(restored).toMatchObject({ code: 2, stderr: expect.stringMatching(/^There is a store in the database/) });
    expect(readFileSync(join(cwd, 'second'), 'utf8')).toMatch(/^\{"format":"rollbook-backup"/);
  });
});

it.each([
  [['backup', 'file'], /^There is no store in the data folder/],
  [['restore', 'absent'], /^Cannot read absent/],
  [['admin', 'nobody'], /does not look like an email/],
])('%j in a folder with no store is refused, and makes none', async (args, message) => {
  expect(await run(args, {})).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, '.rollbook'))).toBe(false);
});
