import { QueryBus } from '@nestjs/cqrs';
import { THE_SERVER } from '@rollbook/event-store';
import { gather, logIn, readLobby, register, registerMany, startMatch, startNode } from '@rollbook/harness';
import { stranger, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { FindReports, Mutes, Reports } from '.';

const MESSAGE = 'id number text from { id } to { id }';
const SEND = `mutation ($id: ID!, $text: String!, $to: ID, $commandId: ID) {
  sendMessage(lobbyId: $id, text: $text, to: $to, commandId: $commandId) { ${MESSAGE} }
}`;
const CHAT = `query ($id: ID!, $first: Int, $after: String) {
  chat(lobbyId: $id, first: $first, after: $after) { nodes { ${MESSAGE} } pageInfo { hasNextPage endCursor } }
}`;
const LISTEN = `subscription ($id: ID!, $after: Int) { messageSent(lobbyId: $id, after: $after) { ${MESSAGE} } }`;
const LEAVE = `mutation ($id: ID!) { leaveLobby(lobbyId: $id) { status } }`;

const say = (player, { id }, text, to?) => player.ask(SEND, { id, text, to: to?.id });
const textsOf = (messages) => messages.map(({ text }) => text);
const history = async (visitor, { id }) => textsOf((await visitor.ask(CHAT, { id })).nodes).reverse();

let node, ann, bob, cat, outsider, admin;
beforeAll(async () => {
  node = await startNode();
  [ann, bob, cat, outsider] = await registerMany(node, 4);
  admin = await logIn(node);
});

const command = (decide) => node.store.execute({ sender: THE_SERVER, locks: [], decide });
const count = async (table) => (await sql`select count(*) from ${sql.id(table)}`.execute(node.store.sql)).rows[0].count;

describe('chat', () => {
  it('shows a private message to its two players alone, in history and live', async () => {
    const lobby = await gather([ann, bob, cat]);
    const audience = [ann, bob, cat, outsider, admin, stranger(node)];
    const heard = audience.map((visitor) => visitor.subscribe(LISTEN, { id: lobby.id, after: 0 }));

    expect(await say(ann, lobby, 'psst', bob)).toMatchObject({ number: 1, from: { id: ann.id }, to: { id: bob.id } });
    await say(cat, lobby, 'hello');

    for (const [index, visitor] of audience.entries()) {
      const expected = index < 2 ? ['psst', 'hello'] : ['hello'];
      await until(() => heard[index].values.at(-1)?.text === 'hello');
      expect(textsOf(heard[index].values)).toEqual(expected);
      expect(await history(visitor, lobby)).toEqual(expected);
    }
  });

  it('pages back through history, and resumes from a cursor', async () => {
    const lobby = await gather([ann, bob]);
    for (const text of ['one', 'two', 'three']) await say(ann, lobby, text);

    const newest = await bob.ask(CHAT, { id: lobby.id, first: 2 });
    const oldest = await bob.ask(CHAT, { id: lobby.id, after: newest.pageInfo.endCursor });
    expect([textsOf(newest.nodes), textsOf(oldest.nodes)]).toEqual([['three', 'two'], ['one']]);
    expect([newest.pageInfo.hasNextPage, oldest.pageInfo.hasNextPage]).toEqual([true, false]);

    const { values } = bob.subscribe(LISTEN, { id: lobby.id, after: 1 });
    await say(ann, lobby, 'four');
    await until(() => values.length >= 3);
    expect(textsOf(values)).toEqual(['two', 'three', 'four']);

    const { errors } = bob.subscribe(LISTEN, { id: lobby.id, after: 5 });
    expect(await until(() => errors[0])).toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  it("keeps a private lobby's chat to its players and admins, and stops telling one who has left", async () => {
    const lobby = await gather([ann, bob], { password: 'sesame' });
    const [staying, leaving] = [ann, bob].map((player) => player.subscribe(LISTEN, { id: lobby.id, after: 0 }));
    await say(ann, lobby, 'among us');
    await until(() => leaving.values.length > 0);

    await bob.ask(LEAVE, { id: lobby.id });
    await say(ann, lobby, 'alone at last');
    await until(() => staying.values.length === 2);

    expect(await history(admin, lobby)).toEqual(['among us', 'alone at last']);
    for (const visitor of [bob, outsider, stranger(node)]) {
      expect(await visitor.fail(CHAT, { id: lobby.id })).toMatchObject({ code: 'FORBIDDEN' });
      const { errors } = visitor.subscribe(LISTEN, { id: lobby.id, after: 0 });
      expect(await until(() => errors[0])).toMatchObject({ code: 'FORBIDDEN' });
    }
    expect(textsOf(leaving.values)).toEqual(['among us']);
  });

  it('keeps text in any script as text, and out of the log', async () => {
    const lobby = await gather([ann, bob]);
    const texts = [
      '<img src=x onerror=alert(1)>',
      "'); drop table texts; --",
      'مرحبا שלום',
      '你好\n👩‍👩‍👧',
      '🎲'.repeat(500),
    ];
    for (const text of texts) await say(ann, lobby, text);

    expect(await history(bob, lobby)).toEqual(texts);
    const logged = JSON.stringify(await node.store.log.stream(`chat-${lobby.id}`, 0, 10));
    expect(logged).toContain('MessageSent');
    for (const word of ['onerror', 'drop table', 'مرحبا', '你好', '🎲']) expect(logged).not.toContain(word);
  });

  it('gives each bad message its own reason, and stores nothing', async () => {
    const { id } = await gather([ann, bob]);
    const closed = await gather([cat]);
    await cat.ask(LEAVE, { id: closed.id });
    const before = [await count('events'), await count('texts')];

    for (const [visitor, message, error] of [
      [ann, { text: ' \u200b\n' }, { code: 'BAD_USER_INPUT', reason: 'TEXT_EMPTY' }],
      [ann, { text: 'x'.repeat(501) }, { code: 'BAD_USER_INPUT', reason: 'TEXT_TOO_LONG' }],
      [ann, { text: 'a\u001b[2J\0' }, { code: 'BAD_USER_INPUT', reason: 'TEXT_UNPRINTABLE' }],
      [ann, { to: ann.id }, { code: 'REFUSED', reason: 'CANNOT_WRITE_TO_YOURSELF' }],
      [ann, { to: outsider.id }, { code: 'REFUSED', reason: 'NO_SUCH_PLAYER' }],
      [ann, { id: 'no\0where' }, { code: 'NOT_FOUND' }],
      [cat, { id: closed.id }, { code: 'FORBIDDEN', reason: 'NOT_SEATED' }],
      [outsider, {}, { code: 'FORBIDDEN', reason: 'NOT_SEATED' }],
      [admin, {}, { code: 'FORBIDDEN', reason: 'NOT_SEATED' }],
      [stranger(node), {}, { code: 'UNAUTHENTICATED' }],
    ]) {
      expect(await visitor.fail(SEND, { id, text: 'hi', ...message })).toMatchObject(error);
    }
    expect([await count('events'), await count('texts')]).toEqual(before);
  });

  it('keeps its history, and takes no more, once the lobby has closed', async () => {
    const lobby = await gather([ann, bob]);
    await say(ann, lobby, 'anyone?');
    node.clock.advance(31 * 60_000);
    await until(async () => (await readLobby(ann, lobby.id)).status === 'CLOSED');

    expect(await ann.fail(SEND, { id: lobby.id, text: 'late' })).toMatchObject({ reason: 'LOBBY_CLOSED' });
    expect(await history(bob, lobby)).toEqual(['anyone?']);
  });

  it('answers a repeated command with its first message', async () => {
    const lobby = await gather([ann, bob]);
    const message = { id: lobby.id, text: 'once', commandId: 'greeting' };
    const first = await ann.ask(SEND, message);
    await say(bob, lobby, 'twice?');

    expect(await ann.ask(SEND, message)).toEqual(first);
    expect(await ann.fail(SEND, { ...message, text: 'other' })).toMatchObject({ reason: 'COMMAND_ID_REUSED' });
    expect(await history(ann, lobby)).toEqual(['once', 'twice?']);
  });

  it('holds back a flood from one player for a few seconds', async () => {
    const lobby = await gather([ann, bob]);
    const flood = () => ann.send(SEND, { id: lobby.id, text: 'spam' });
    const answers = await Promise.all(Array.from({ length: 21 }, flood));

    expect(answers.flatMap(({ errors = [] }) => errors.map(({ extensions }) => extensions.reason))).toEqual([
      'FLOODING',
    ]);
    expect((await say(bob, lobby, 'stop')).number).toBe(21);
    node.clock.advance(10_000);
    expect((await say(ann, lobby, 'sorry')).number).toBe(22);
  });
});

describe('a mute', () => {
  it('silences a player until it expires or is lifted', async () => {
    const loud = await register(node);
    const lobby = await gather([loud, bob]);
    const mutes = node.app.get(Mutes);
    const muteForAMinute = () => command((unit) => mutes.impose(unit, loud.id, unit.now + 60_000));
    const mutedUntil = async () => (await loud.ask('{ me { mutedUntil } }')).mutedUntil;

    await muteForAMinute();
    expect(await loud.fail(SEND, { id: lobby.id, text: 'hey', to: bob.id })).toMatchObject({
      reason: 'MUTED',
      message: 'You are muted for another minute.',
    });
    node.clock.advance(60_000);
    await say(loud, lobby, 'expired');

    await muteForAMinute();
    await command((unit) => mutes.lift(unit, loud.id));
    await say(loud, lobby, 'lifted');
    expect(await mutedUntil()).toBeNull();
    expect(await history(bob, lobby)).toEqual(['expired', 'lifted']);
    await expect(command((unit) => mutes.impose(unit, loud.id, unit.now))).rejects.toThrow('in the future');
  });
});

describe('a report', () => {
  const REPORT = 'id status reason reporter { id } accused { id } message { text } matchId matchVersion';
  const OF_MESSAGE = `mutation ($id: ID!, $reason: String) { reportMessage(messageId: $id, reason: $reason) { ${REPORT} } }`;
  const OF_MATCH = `mutation ($id: ID!, $version: Int! = 1, $reason: String! = "Stalling", $account: ID) {
    reportMatch(matchId: $id, version: $version, reason: $reason, accountId: $account) { ${REPORT} }
  }`;
  const listed = async (filter) =>
    (await node.app.get(QueryBus).execute(new FindReports(filter, {}))).nodes.map(({ id }) => id);

  it('of a message is filed once, by someone who could read it, and waits until it is closed', async () => {
    const { id } = await say(cat, await gather([ann, bob, cat]), 'rude words', bob);
    expect(await ann.fail(OF_MESSAGE, { id })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await bob.fail(OF_MESSAGE, { id: 'no such\0thing' })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await cat.fail(OF_MESSAGE, { id })).toMatchObject({ reason: 'CANNOT_REPORT_YOURSELF' });

    const report = await bob.ask(OF_MESSAGE, { id, reason: ' Insulting ' });
    expect(report).toMatchObject({
      status: 'OPEN',
      reason: 'Insulting',
      reporter: { id: bob.id },
      accused: { id: cat.id },
      message: { text: 'rude words' },
    });
    expect(await bob.ask(OF_MESSAGE, { id })).toEqual(report);
    expect(await listed({ accused: cat.id, status: 'OPEN' })).toEqual([report.id]);

    const uphold = () => command((unit) => node.app.get(Reports).close(unit, report.id, 'UPHELD'));
    await uphold();
    expect(await listed({ accused: cat.id, status: 'OPEN' })).toEqual([]);
    expect(await listed({ status: 'UPHELD' })).toEqual([report.id]);
    await expect(uphold()).rejects.toMatchObject({ reason: 'REPORT_CLOSED' });
  });

  it('of a match names a version that it has reached, and is for those who may see it', async () => {
    const { id, version } = await startMatch([ann, bob], { game: 'shelfie', password: 'sesame' });
    expect(await outsider.fail(OF_MATCH, { id })).toMatchObject({ code: 'FORBIDDEN' });
    expect(await ann.fail(OF_MATCH, { id, version: version + 1 })).toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await ann.fail(OF_MATCH, { id, reason: ' ' })).toMatchObject({ reason: 'TEXT_EMPTY' });
    expect(await ann.fail(OF_MATCH, { id, account: cat.id })).toMatchObject({ reason: 'NO_SUCH_PLAYER' });

    const report = await ann.ask(OF_MATCH, { id, version, account: bob.id });
    expect(report).toMatchObject({ matchId: id, matchVersion: version, accused: { id: bob.id }, message: null });
    expect(await listed({ accused: bob.id })).toEqual([report.id]);
  });
});
