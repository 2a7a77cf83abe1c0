import { join } from 'node:path';
import { describeEach, embedded, gather, JOIN, logIn, PASSWORD, quickestWay, register } from '@rollbook/harness';
import { runRollbook, startNode, stranger, TestClock, until, Visitor } from '@rollbook/harness';
import { sql } from 'kysely';
import { DAY_MS } from './account';

const TABLES = ['claims', 'passwords', 'texts', 'tokens'];
const column = async (node, query) => (await sql.raw(query).execute(node.store.sql)).rows.flatMap(Object.values);
const countsIn = async (node) =>
  Object.fromEntries(
    await Promise.all(TABLES.map(async (table) => [table, ...(await column(node, `select count(*) from ${table}`))])),
  );
const registration = (email, name) =>
  `mutation { register(email: "${email}", password: "${PASSWORD}", name: "${name}") { token } }`;

describeEach([quickestWay], 'the rows that events name', (way) => {
  let node, other, admin;
  beforeAll(async () => {
    node = await startNode(await way.create());
    other = way === embedded ? node : await startNode(node.env);
    admin = await logIn(node);
  });

  async function gainedBy(work) {
    const before = await countsIn(node);
    await work();
    const gains = Object.entries(await countsIn(node)).map(([table, count]) => [table, count - before[table]]);
    return Object.fromEntries(gains.filter(([, gain]) => gain !== 0));
  }

  it.each([
    ['look-alike names', 'NAME_TAKEN', (n) => registration(`racer${n}@example.test`, n < 3 ? 'Racer' : 'R\u0430cer')],
    ['one email', 'EMAIL_TAKEN', (n) => registration('wanted@example.test', `Wanting ${n}`)],
  ])('are only the winner’s when six race for %s', async (_, reason, form) => {
    const gained = await gainedBy(async () => {
      const answers = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => stranger([node, other][n % 2]).send(form(n))));
      expect(answers.flatMap(({ errors }) => errors?.[0].extensions.reason ?? [])).toEqual(Array(5).fill(reason));
    });
    expect(gained).toEqual({ claims: 2, passwords: 1, texts: 2, tokens: 1 });
  });

  it('are stored once for a repeated command, and not at all for a refused one', async () => {
    const player = await register(node);
    const gained = await gainedBy(async () => {
      for (let sent = 0; sent < 2; sent++) {
        const { id } = await gather([player], { password: 'open sesame', commandId: 'open' });
        await player.ask(`mutation { sendMessage(lobbyId: "${id}", text: "Hello", commandId: "say") { id } }`);
      }
      await admin.fail(`mutation { liftBan(accountId: "${player.id}", reason: "It is not banned.") { id } }`);
      await admin.fail('mutation { resetPassword(accountId: "nobody") }');
    });
    expect(gained).toEqual({ passwords: 1, texts: 1 });
  });

  it('are not stored when the append fails after the command was accepted', async () => {
    const run = (script) => sql.raw(script).execute(node.store.sql);
    await run(`alter table event_rows add constraint full_disk check (stream not like 'account-%') not valid`);
    const gained = await gainedBy(() => stranger(node).fail(registration('unlucky@example.test', 'Unlucky')));
    await run('alter table event_rows drop constraint full_disk');
    expect(gained).toEqual({});
  });

  it('go with the event that ends a token, or replaces a password, a name or an email', async () => {
    const player = await register(node);
    const second = await logIn(node, { email: player.account.email, password: PASSWORD });
    await player.ask('mutation { createApiToken(name: "Script") { token } }');
    const gained = await gainedBy(async () => {
      await second.ask('mutation { logOut }');
      await player.ask(`mutation {
        changeName(name: "Renamed") { id }
        changeEmail(email: "renamed@example.test", currentPassword: "${PASSWORD}") { id }
        changePassword(currentPassword: "${PASSWORD}", newPassword: "another password")
      }`);
      await admin.ask(`mutation { resetPassword(accountId: "${player.id}") }`);
    });
    expect(gained).toEqual({ texts: 2, tokens: -3 });
  });

  it('all go at an erasure, with a lobby’s password and messages that were under way', async () => {
    const gained = await gainedBy(async () => {
      const player = await register(node);
      const { id } = await gather([player], { password: 'open sesame' });
      const say = () => player.at(other).send(`mutation { sendMessage(lobbyId: "${id}", text: "Hello") { id } }`);
      const said = Array.from({ length: 15 }, say);
      await admin.ask(`mutation { eraseAccount(accountId: "${player.id}", reason: "Asked.") { id } }`);
      await Promise.all(said);
    });
    expect(gained).toEqual({ texts: 1 });
  });
});

describeEach([quickestWay], 'a backup of 0.1.0, which wrote rows before their commands', (way) => {
  const TAKEN_AT = Date.parse('2026-12-31T04:27:45Z');
  const LOBBY = 'hzg7mdag8bo1o8qhzatn';
  const ALICES_TOKENS = [
    'rb_bgK39TjrvPxhhMYj0o0tVoN9BUuG02Xq2gVcYI8RZQE',
    'rb_U6OzOIUvTOVn1Ww-g9adGH-7j3m3T1uv28G8DVtFE8I',
  ];
  const clock = new TestClock();
  const as = (name) => logIn(node, { email: `${name}@example.test`, password: PASSWORD });
  let node;
  beforeAll(async () => {
    const env = await way.create();
    const restored = await runRollbook(['restore', join(__dirname, 'leftovers-0.1.0.backup')], { env }).ended;
    expect(restored).toMatchObject({ code: 0 });
    clock.advance(TAKEN_AT - Date.now());
    node = await startNode(env, { clock });
  });

  it('loses what failed commands left behind, and keeps all else', async () => {
    const kept = ['ban', 'character\n', 'erasure', 'message', 'report', 'revoked token', 'token'];
    const emails = ['admin', 'alice', 'blank', 'bot', 'double', 'racer1'].map((name) => `${name}@example.test`);
    const names = ['Admin', 'Alice', 'Bot 2', 'Former name', 'Racer', '\u0410lice', '\u2800'];
    expect((await column(node, 'select text from texts')).sort()).toEqual(
      [...kept.map((text) => `Kept: ${text}`), ...emails, ...names].sort(),
    );
    // Six accounts and one lobby. One has logged out, and another has an API token too.
    expect(await countsIn(node)).toMatchObject({ claims: 12, passwords: 7, tokens: 6 });
    for (const token of ALICES_TOKENS) {
      expect(await new Visitor(node.url, token).ask('{ me { name } }')).toEqual({ name: 'Alice' });
    }
    expect((await (await as('bot')).ask(JOIN, { id: LOBBY, password: 'open sesame' })).seats).toHaveLength(3);
    await register(node, { email: 'racer0@example.test', name: 'Former name' });
  });

  it('keeps the names that would now be refused, and guards each from new look-alikes', async () => {
    const [alice, ...others] = await Promise.all(['alice', 'double', 'bot', 'blank'].map(as));
    expect(others.map(({ account }) => account.name)).toEqual(['\u0410lice', 'Bot 2', '\u2800']);
    await alice.ask('mutation { changeName(name: "Alicia") { id } }');
    for (const name of ['Alice', 'R\u0430cer']) {
      await expect(register(node, { name })).rejects.toMatchObject({ reason: 'NAME_TAKEN' });
    }
  });

  it('loses its tokens once they have expired', async () => {
    await node.stop();
    clock.advance(31 * DAY_MS);
    node = await startNode(node.env, { clock });
    await until(async () => (await countsIn(node)).tokens === 1);
    expect(await new Visitor(node.url, ALICES_TOKENS[1]).ask('{ me { name } }')).toEqual({ name: 'Alicia' });
  });
});
