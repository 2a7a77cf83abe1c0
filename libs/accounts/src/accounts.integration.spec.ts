import { logIn, PASSWORD, register, startNode, stranger, until, Visitor } from '@rollbook/harness';
import { sql } from 'kysely';

const REGISTER = `mutation ($email: String!, $password: String! = "${PASSWORD}", $name: String) {
  register(email: $email, password: $password, name: $name) { token }
}`;
const LOG_IN = `mutation ($email: String!, $password: String!) { logIn(email: $email, password: $password) { token } }`;
const CHANGE_NAME = `mutation ($name: String!) { changeName(name: $name) { name } }`;
const CHANGE_PASSWORD = `mutation ($old: String!, $next: String!, $commandId: ID) {
  changePassword(currentPassword: $old, newPassword: $next, commandId: $commandId)
}`;
const CHANGE_EMAIL = `mutation ($email: String!, $password: String!) {
  changeEmail(email: $email, currentPassword: $password) { email }
}`;
const ME = '{ me { id } }';

describe('accounts', () => {
  let node, nobody;
  const rows = async (text) => (await sql.raw(text).execute(node.store.sql)).rows;
  beforeAll(async () => {
    node = await startNode();
    nobody = stranger(node);
  });

  it('match an email whatever its case or surrounding spaces', async () => {
    const made = await register(node, { email: ' Mixed.Case@Example.test ' });
    expect(made.account.email).toBe('Mixed.Case@Example.test');
    expect((await logIn(node, { email: 'mixed.case@EXAMPLE.TEST\t', password: PASSWORD })).id).toBe(made.id);
    expect(await nobody.fail(REGISTER, { email: 'MIXED.CASE@example.test' })).toMatchObject({
      code: 'REFUSED',
      reason: 'EMAIL_TAKEN',
    });
  });

  it.each(['straße', ' STRASSE ', 'Stra\u200bße', 'Ｓtraße'])(
    'keep the name Straße from being taken again as %j',
    async (name) => {
      await nobody.send(REGISTER, { email: 'first@example.test', name: 'Straße' });
      expect(await nobody.fail(REGISTER, { email: 'second@example.test', name })).toMatchObject({
        reason: 'NAME_TAKEN',
      });
    },
  );

  it('give a name that ten want at once to one, and leave the others their emails', async () => {
    const tries = Array.from({ length: 10 }, (_, index) => ({ email: `racer${index}@example.test`, name: 'Racer' }));
    const answers = await Promise.all(tries.map((form) => nobody.send(REGISTER, form)));
    expect(answers.map(({ errors }) => errors?.[0].extensions.reason).sort()).toEqual([
      ...Array(9).fill('NAME_TAKEN'),
      undefined,
    ]);
    const { email } = tries[answers.findIndex(({ errors }) => errors)];
    expect((await register(node, { email })).account.email).toBe(email);
  });

  it.each([
    ['Alice', ['Alice\u2800', '\u0410lice', 'alic\u0435', 'AIice', 'A1ice', 'Ali\u0307ce', '𝐀𝐥𝐢𝐜𝐞']],
    ['Tom Bell', ['Torn Bell', 'T0M BELL', 'Tom\u2800Bell', 'Tom \u{1d159} Bell']],
    ['Вера', ['Bepa', 'ВЕРА']],
  ])('keep names that look like %s from others, but not from its owner', async (name, lookalikes) => {
    const [owner, rival] = [await register(node, { name }), await register(node)];
    for (const name of lookalikes) {
      expect([name, (await rival.fail(CHANGE_NAME, { name })).reason]).toEqual([name, 'NAME_TAKEN']);
      expect((await nobody.fail(REGISTER, { email: 'double@example.test', name })).reason).toBe('NAME_TAKEN');
    }
    expect(await owner.ask(CHANGE_NAME, { name: lookalikes[0] })).toEqual({ name: lookalikes[0] });
  });

  it('keep the names of bots and erased players, for characters too', async () => {
    const player = await register(node);
    const names = ['Bot 2', 'BOT 10', 'bot3', 'B\u043et 2', 'Bot l', 'Bot\u28004', 'Seat 0', 'Erased pIayer'];
    for (const name of [...names, 'Erased player', 'erased character']) {
      expect([name, (await player.fail(CHANGE_NAME, { name })).reason]).toEqual([name, 'NAME_RESERVED']);
    }
    const CREATE = `mutation ($name: String!) {
      createCharacter(name: $name, strength: 0, intellect: 1, agility: 2, constitution: 3) { id }
    }`;
    expect((await player.fail(CREATE, { name: 'Erased character' })).reason).toBe('NAME_RESERVED');
    expect((await player.fail(CREATE, { name: '\u2800' })).reason).toBe('TEXT_EMPTY');
  });

  it('welcome honest names in any script, also those that differ by one letter, and find each', async () => {
    const similar = ['Ali', 'All', 'Ian', 'Lan', 'José', 'Jose', 'Boto', 'Robot 2', 'Bot Builder'];
    const scripts = [
      'Наталья',
      'Σοφία',
      'محمد',
      'علی\u200cرضا',
      'דוד',
      'प्रिया',
      'สมชาย',
      '김민준',
      '山田 太郎',
      '🦊',
      '⠁⠃',
    ];
    for (const name of [...similar, ...scripts]) {
      const { id, account } = await register(node, { name });
      expect(account.name).toBe(name);
      expect((await nobody.ask(`{ players(search: "${name}") { nodes { id } } }`)).nodes).toContainEqual({ id });
    }
  });

  it('generate a name that says nothing of the email', async () => {
    expect((await register(node, { email: 'telltale@example.test' })).account.name).toMatch(
      /^(?!.*telltale)\w+ \w+ \d+$/i,
    );
  });

  it('show an email to its owner and to admins only', async () => {
    const [owner, rival, admin] = [await register(node), await register(node), await logIn(node)];
    const emailFor = async (visitor) => (await visitor.ask(`{ player(id: "${owner.id}") { email } }`)).email;
    expect(await Promise.all([owner, admin, rival, nobody].map(emailFor))).toEqual([
      owner.account.email,
      owner.account.email,
      null,
      null,
    ]);
    expect((await rival.ask(`{ players(search: "${owner.account.email}") { nodes { id } } }`)).nodes).toEqual([]);
  });

  it('move to a free email with the password, and free the old one', async () => {
    const [player, other] = [await register(node), await register(node)];
    const form = { email: ' Moved@Example.test ', password: PASSWORD };
    expect((await player.fail(CHANGE_EMAIL, { ...form, password: 'not the password' })).code).toBe('FORBIDDEN');
    expect((await player.fail(CHANGE_EMAIL, { ...form, email: 'no at sign' })).code).toBe('BAD_USER_INPUT');
    expect((await player.fail(CHANGE_EMAIL, { ...form, email: other.account.email })).reason).toBe('EMAIL_TAKEN');

    expect(await player.ask(CHANGE_EMAIL, form)).toEqual({ email: 'Moved@Example.test' });
    expect((await logIn(node, { email: 'moved@example.test', password: PASSWORD })).id).toBe(player.id);
    expect((await nobody.fail(LOG_IN, { ...form, email: player.account.email })).code).toBe('UNAUTHENTICATED');
    expect(await other.ask(CHANGE_EMAIL, { ...form, email: player.account.email })).toEqual({
      email: player.account.email,
    });
  });

  it('answer a wrong password and an unknown email alike', async () => {
    const { account } = await register(node);
    const wrong = await nobody.fail(LOG_IN, { email: account.email, password: 'not the password' });
    expect(wrong).toEqual({ code: 'UNAUTHENTICATED', message: 'The email or the password is wrong.' });
    expect(await nobody.fail(LOG_IN, { email: 'nobody@example.test', password: PASSWORD })).toEqual(wrong);
  });

  it.each([
    { email: 'no at sign' },
    { email: 'nul\u0000@example.test' },
    { password: 'short' },
    { password: 'x'.repeat(257) },
    { name: '  ' },
    { name: '\u200b' },
    { name: '\u2800' },
    { name: '\u{1d159}' },
    { name: '\u0301' },
    { name: '\u3164 \u0301' },
    { name: 'n'.repeat(41) },
    { name: 'red\u001b[31m' },
    { name: 'half \ud83d' },
  ])('refuse %j, and store nothing', async (form) => {
    const count =
      'select (select count(*) from events) + (select count(*) from texts) + (select count(*) from claims) as rows';
    const before = await rows(count);
    expect((await nobody.fail(REGISTER, { email: 'fine@example.test', ...form })).code).toBe('BAD_USER_INPUT');
    expect(await rows(count)).toEqual(before);
  });

  it('end one token at log-out, with its sockets, and leave the others', async () => {
    const first = await register(node);
    const second = await logIn(node, { email: first.account.email, password: PASSWORD });
    await first.sendOverSocket(ME);
    await first.ask('mutation { logOut }');

    expect((await first.fail(ME)).code).toBe('UNAUTHENTICATED');
    await until(() => first.closes.includes(4403));
    expect(await second.ask(ME)).toEqual({ id: first.id });
  });

  it('take a token that is made up as an error, no token as a stranger, and let either log in', async () => {
    const impostor = new Visitor(node.url, 'rb_made_up');
    expect((await impostor.fail(ME)).code).toBe('UNAUTHENTICATED');
    expect(await nobody.ask(ME)).toBeNull();
    expect((await nobody.fail('mutation { logOut }')).code).toBe('UNAUTHENTICATED');
    expect((await impostor.ask(REGISTER, { email: 'late@example.test' })).token).toMatch(/^rb_/);
  });

  it('change a name, in case alone too, and free the old one', async () => {
    const [one, another] = [await register(node, { name: 'Before' }), await register(node)];
    expect((await another.fail(CHANGE_NAME, { name: 'before' })).reason).toBe('NAME_TAKEN');
    expect(await one.ask(CHANGE_NAME, { name: 'BEFORE' })).toEqual({ name: 'BEFORE' });
    expect(await one.ask(CHANGE_NAME, { name: '名前 <b>' })).toEqual({ name: '名前 <b>' });
    expect(await another.ask(CHANGE_NAME, { name: 'before' })).toEqual({ name: 'before' });
  });

  it('change a password, end the other tokens, and take the same command again', async () => {
    const here = await register(node);
    const { email } = here.account;
    const elsewhere = await logIn(node, { email, password: PASSWORD });
    const change = { old: PASSWORD, next: 'a new password', commandId: 'once' };
    expect((await here.fail(CHANGE_PASSWORD, { ...change, old: 'a wrong guess' })).code).toBe('FORBIDDEN');

    expect([await here.ask(CHANGE_PASSWORD, change), await here.ask(CHANGE_PASSWORD, change)]).toEqual([true, true]);
    expect((await elsewhere.fail(ME)).code).toBe('UNAUTHENTICATED');
    expect((await nobody.fail(LOG_IN, { email, password: PASSWORD })).code).toBe('UNAUTHENTICATED');
    expect((await logIn(node, { email, password: change.next })).id).toBe(here.id);
  });

  it('are found by a part of the name, page by page, with % as plain text', async () => {
    for (const name of ['Pager b', 'pager A', 'Pager 100%']) await register(node, { name });
    const PLAYERS = `query ($search: String, $after: String) {
      players(search: $search, first: 2, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } }
    }`;
    const first = await nobody.ask(PLAYERS, { search: 'PAGER' });
    const second = await nobody.ask(PLAYERS, { search: 'PAGER', after: first.pageInfo.endCursor });
    expect([...first.nodes, ...second.nodes].map(({ name }) => name)).toEqual(['Pager 100%', 'pager A', 'Pager b']);
    expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
    expect((await nobody.ask(PLAYERS, { search: '%' })).nodes).toEqual([{ name: 'Pager 100%' }]);
    expect((await nobody.fail(PLAYERS, { after: 'nonsense' })).code).toBe('BAD_USER_INPUT');
  });

  it('keep names and emails out of events, and passwords and tokens out of everything', async () => {
    const { token } = await register(node, { email: 'private@example.test', name: 'Very Private' });
    const dump = async (table) => JSON.stringify(await rows(`select * from ${table}`));
    expect(await dump('events')).not.toMatch(/private@|very private/i);
    for (const table of ['events', 'receipts', 'texts', 'tokens', 'passwords']) {
      expect(await dump(table)).not.toMatch(new RegExp(`${token}|${PASSWORD}`));
    }
    expect((await rows('select hash from passwords'))[0].hash).toMatch(/^\$argon2id\$/);
  });

  it('let a token expire after 30 days', async () => {
    const player = await register(node);
    node.clock.advance(30 * 86_400_000);
    expect((await player.fail(ME)).code).toBe('UNAUTHENTICATED');
  });
});
