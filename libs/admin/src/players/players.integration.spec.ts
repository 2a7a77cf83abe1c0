import { Accounts, Erasure } from '@rollbook/accounts';
import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { THE_SERVER } from '@rollbook/event-store';
import { describeWith, gather, logIn, PASSWORD, playOnce, postgres, readMatch, register } from '@rollbook/harness';
import { RESIGN, startMatch, startNode, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { auditOf, makeCharacter, mutation, read, readCharacter } from '../admin.fixture';

const on = ({ id }, name, args = {}, fields?) => mutation(name, { accountId: id, reason: 'Spam.', ...args }, fields);
const credentialsOf = ({ account }, password = PASSWORD) => ({ email: account.email, password });
const say = (lobby, text) => mutation('sendMessage', { lobbyId: lobby.id, text });

describe('what an admin does to players', () => {
  let node, admin;
  const inAnHour = () => new Date(node.clock.now() + 3_600_000).toISOString();
  beforeAll(async () => {
    node = await startNode();
    admin = await logIn(node);
  });

  /** The tables in which a text occurs. */
  async function tablesHolding(text) {
    const { rows } = await sql`select tablename from pg_tables where schemaname = 'public'`.execute(node.store.sql);
    const holding = [];
    for (const { tablename } of rows) {
      const found = sql`select from ${sql.id(tablename)} t where t::text ilike ${`%${text}%`} limit 1`;
      if ((await found.execute(node.store.sql)).rows.length > 0) holding.push(tablename);
    }
    return holding.sort();
  }

  it('finds them by a part of the name, by email and by id', async () => {
    const player = await register(node, { name: 'Findable Fox' });
    for (const search of ['dable f', player.account.email.toUpperCase(), player.id]) {
      expect((await read(admin, `players(search: "${search}") { nodes { id } }`)).nodes).toEqual([{ id: player.id }]);
    }
  });

  it('mutes, once however often the command is sent, and lifts the mute', async () => {
    const player = await register(node);
    const lobby = await gather([player]);
    const until = inAnHour();
    for (let sent = 0; sent < 2; sent++) await admin.ask(on(player, 'muteAccount', { until, commandId: 'mute' }));
    expect((await player.fail(say(lobby, 'Hello'))).reason).toBe('MUTED');
    await admin.ask(mutation('liftMute', { accountId: player.id }));
    await player.ask(say(lobby, 'Hello'));
    expect(await auditOf(admin, `account-${player.id}`)).toEqual([
      { action: 'MuteAccount', reason: 'Spam.', details: { until: Date.parse(until) }, admin: { id: admin.id } },
      { action: 'LiftMute', reason: null, details: null, admin: { id: admin.id } },
    ]);
  });

  it('ends tokens, and resets a password', async () => {
    const player = await register(node);
    await admin.ask(on(player, 'endTokens'));
    expect((await player.fail('{ me { id } }')).code).toBe('UNAUTHENTICATED');

    const again = await logIn(node, credentialsOf(player));
    const password = await admin.ask(on(player, 'resetPassword', {}, ''));
    expect((await again.fail('{ me { id } }')).code).toBe('UNAUTHENTICATED');
    await expect(logIn(node, credentialsOf(player))).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await logIn(node, credentialsOf(player, password))).id).toBe(player.id);
    expect(await tablesHolding(password)).toEqual([]);
  });

  it("exports a player's data, which is audited", async () => {
    const player = await register(node, { name: 'Exported' });
    const character = await makeCharacter(player, 'Exported hero');
    const data = await admin.ask(on(player, 'exportAccount', {}, ''));
    expect(data).toMatchObject({
      account: player.account,
      matches: [{ id: character.id, game: 'dungeon', seat: 0 }],
      characters: [{ id: character.id, status: 'ALIVE' }],
    });
    expect(data.texts.map(({ text }) => text.trim()).sort()).toEqual(
      [player.account.email, 'Exported', 'Exported hero'].sort(),
    );
    expect(await auditOf(admin, `account-${player.id}`)).toMatchObject([{ action: 'ExportAccount' }]);
  });

  it('erases all that a player typed, and leaves its match to be replayed and verified', async () => {
    const player = await register(node, { name: 'Zebedee One', email: 'zebedee@example.test' });
    const rival = await register(node);
    player.account = await player.ask(
      mutation('changeEmail', { email: 'zebedee@example.org', currentPassword: PASSWORD }, '{ id email }'),
    );
    await player.ask(mutation('changeName', { name: 'Handed On' }));
    await player.ask(mutation('changeName', { name: 'Zebedee Two', commandId: 'rename' }));
    await register(node, { name: 'Handed On' });
    const character = await makeCharacter(player, 'Zebedee the Bold');
    const match = await startMatch([player, rival], { game: 'shelfie' });
    await player.ask(say({ id: match.lobby }, 'I am Zebedee'));
    await playOnce([player, rival][match.toAct[0]], match.id);
    await rival.ask(RESIGN, { id: match.id });
    const { password } = (await node.app.get(Accounts).load(player.id)).state;
    expect(await tablesHolding('zebedee')).toEqual(['claims', 'texts']);

    const erased = await admin.ask(on(player, 'eraseAccount', {}, '{ name email standing { erased tokens } }'));
    expect(erased).toEqual({ name: 'Erased player', email: null, standing: { erased: true, tokens: 0 } });
    expect(await tablesHolding('zebedee')).toEqual([]);
    expect(await tablesHolding(password)).not.toContain('passwords');
    expect(await tablesHolding(player.id)).not.toContain('tokens');
    expect((await player.fail('{ me { id } }')).code).toBe('UNAUTHENTICATED');
    await expect(logIn(node, credentialsOf(player))).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await admin.fail(on(player, 'resetPassword', {}, ''))).reason).toBe('ACCOUNT_ERASED');
    expect((await readCharacter(rival, character.id)).name).toBe('Erased character');

    const { record, version, at } = await readMatch(rival, match.id, 'record version at(version: 3) { text }');
    expect(at.text).toContain('Erased');
    expect(verifyRecord(catalog, record).match.version).toBe(version);

    await register(node, { name: 'Zebedee One', email: 'zebedee@example.test' });
    await expect(register(node, { name: 'Handed On' })).rejects.toMatchObject({ reason: 'NAME_TAKEN' });
  });

  it('finishes an erasure that stopped after its event', async () => {
    const player = await register(node, { name: 'Halfway' });
    const erase = (account) => node.app.get(Erasure).erase(account);
    await node.app.get(Accounts).change(THE_SERVER, player.id, null, erase);
    node.clock.advance(10_000);
    await until(async () => (await tablesHolding('halfway')).length === 0);
    expect((await read(admin, `players(search: "halfway") { nodes { id } }`)).nodes).toEqual([]);
  });

  it('bans until a time, from its tokens and from logging in, and lifts a ban', async () => {
    const player = await register(node);
    expect((await admin.fail(on(player, 'banAccount', { until: '2001-01-01T00:00:00Z' }))).code).toBe('BAD_USER_INPUT');
    expect((await admin.fail(on(player, 'banAccount', { reason: ' ' }))).reason).toBe('TEXT_EMPTY');
    expect((await admin.fail(on({ id: 'nobody' }, 'banAccount'))).code).toBe('NOT_FOUND');
    await admin.ask(on(player, 'banAccount', { until: inAnHour() }));
    expect((await player.fail('{ me { id } }')).message).toBe('This account is banned for another 60 minutes: Spam.');
    await expect(logIn(node, credentialsOf(player))).rejects.toMatchObject({ code: 'FORBIDDEN' });
    node.clock.advance(3_600_000);
    expect((await logIn(node, credentialsOf(player))).id).toBe(player.id);

    const banned = await admin.ask(on(player, 'banAccount', {}, '{ standing { ban { reason until } } }'));
    expect(banned.standing.ban).toEqual({ reason: 'Spam.', until: null });
    await admin.ask(on(player, 'liftBan'));
    expect(await player.ask('{ me { id } }')).toEqual({ id: player.id });
    const actions = (await auditOf(admin, `account-${player.id}`)).map(({ action }) => action);
    expect(actions).toEqual(['BanAccount', 'BanAccount', 'LiftBan']);
  });
});

describeWith(['PostgreSQL'], 'the last admin', () => {
  const REMOVALS = ['revokeAdmin', 'banAccount', 'eraseAccount'];
  let nodes, last;
  beforeAll(async () => {
    const environment = await postgres.create();
    nodes = [await startNode(environment), await startNode(environment)];
    last = await logIn(nodes[0]);
  });

  async function appoint() {
    const other = await register(nodes[1]);
    await last.ask(on(other, 'grantAdmin'));
    return other;
  }

  it('cannot be demoted, banned or erased, and a banned admin is no successor', async () => {
    await last.ask(on(await appoint(), 'banAccount'));
    for (const removal of REMOVALS) expect((await last.fail(on(last, removal))).reason).toBe('LAST_ADMIN');
  });

  it.each(REMOVALS)('remains when two use %s at once, on each other or on themselves', async (removal) => {
    for (const mutual of [true, false]) {
      for (const second of nodes) {
        const pair = [last.at(nodes[0]), (await appoint()).at(second)];
        await Promise.all(pair.map((one, place) => one.send(on(pair[mutual ? 1 - place : place], removal))));
        const answers = await Promise.all(pair.map((one) => one.send('{ admin { head } }')));
        const remaining = pair.filter((_, place) => !answers[place].errors);
        expect(remaining).toHaveLength(1);
        [last] = remaining;
      }
    }
  });
});
