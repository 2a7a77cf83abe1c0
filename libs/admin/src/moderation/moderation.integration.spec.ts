import { gather, logIn, readMatch, register, startMatch, startNode, stranger, until } from '@rollbook/harness';
import { beginNextDay, DAY_MS, START_DAILY } from '../../../matches/src/solo/solo.fixture';
import { auditOf, mutation, read } from '../admin.fixture';

let node, admin, rude, hurt;
beforeAll(async () => {
  node = await startNode();
  admin = await logIn(node);
  [rude, hurt] = [await register(node, { name: 'Rude Rupert' }), await register(node)];
});

const inHours = (hours) => new Date(node.clock.now() + hours * 3_600_000).toISOString();
const say = (lobby, text, rest = {}) => rude.ask(mutation('sendMessage', { lobbyId: lobby.id, text, ...rest }));
const remove = ({ id }, rest = {}) => mutation('removeMessage', { messageId: id, reason: 'Abuse.', ...rest }, '');
const chatOf = async (visitor, { id }) =>
  (await visitor.ask(`{ chat(lobbyId: "${id}") { nodes { text removed } } }`)).nodes;
const removals = (visitor, { id }) =>
  visitor.subscribe(`subscription { messageRemoved(lobbyId: "${id}") { number text } }`);

describe('removing a message', () => {
  it('takes its text from every route, tells those who listen, and leaves the numbers as they are', async () => {
    const lobby = await gather([rude, hurt]);
    const [whisper, insult] = [await say(lobby, 'Psst', { to: hurt.id }), await say(lobby, 'An insult')];
    await admin.ask(remove(whisper));
    const [player, outsider] = [hurt, stranger(node)].map((visitor) => removals(visitor, lobby));
    await until(() => player.values.length === 1);

    expect((await hurt.fail(remove(insult))).code).toBe('FORBIDDEN');
    for (let sent = 0; sent < 2; sent++) expect(await admin.ask(remove(insult, { commandId: 'once' }))).toBe(true);
    await until(() => player.values.length === 2 && outsider.values.length === 1);
    expect(outsider.values).toEqual([{ number: 2, text: null }]);

    expect((await say(lobby, 'Sorry')).id).toBe(`${lobby.id}-3`);
    expect(await chatOf(stranger(node), lobby)).toEqual([
      { text: 'Sorry', removed: false },
      { text: null, removed: true },
    ]);
    const sent = hurt.subscribe(`subscription { messageSent(lobbyId: "${lobby.id}", after: 0) { text } }`);
    await until(() => sent.values.length === 3);
    expect(sent.values.map(({ text }) => text)).toEqual([null, null, 'Sorry']);
    const report = (fields) => mutation('reportMessage', { messageId: insult.id }, fields);
    expect(await hurt.ask(report('{ message { text } }'))).toEqual({ message: { text: null } });
    expect((await hurt.fail(report('{ messageText }'))).code).toBe('FORBIDDEN');

    expect((await admin.fail(remove(insult))).reason).toBe('MESSAGE_REMOVED');
    for (const id of ['nonsense', `${lobby.id}-4`]) expect((await admin.fail(remove({ id }))).code).toBe('NOT_FOUND');
    expect(await auditOf(admin, `account-${rude.id}`)).toMatchObject(
      [whisper, insult].map(({ id }) => ({ action: 'RemoveMessage', reason: 'Abuse.', details: { message: id } })),
    );
  });

  it("is no news for a private lobby's outsiders", async () => {
    const { errors } = removals(stranger(node), await gather([rude], { password: 'sesame' }));
    expect(await until(() => errors[0])).toMatchObject({ code: 'FORBIDDEN' });
  });

  it('follows from upholding its report, which keeps the text for admins, and not from dismissing one', async () => {
    const lobby = await gather([rude, hurt]);
    for (const verdict of ['dismissReport', 'upholdReport']) {
      const { id } = await hurt.ask(mutation('reportMessage', { messageId: (await say(lobby, verdict)).id }));
      expect(await admin.ask(mutation(verdict, { reportId: id }, '{ messageText }'))).toEqual({ messageText: verdict });
    }
    expect((await chatOf(stranger(node), lobby)).map(({ text }) => text)).toEqual([null, 'dismissReport']);
  });
});

it("a private match's report names its game and players", async () => {
  const { id } = await startMatch([rude, hurt], { game: 'shelfie', password: 'sesame' });
  await hurt.ask(mutation('reportMatch', { matchId: id, version: 1, reason: 'Stalling' }));
  const { nodes } = await read(admin, 'reports(first: 1) { nodes { match { game { id } seats { account { id } } } } }');
  const seats = [rude, hurt].map((player) => ({ account: { id: player.id } }));
  expect(nodes).toEqual([{ match: { game: { id: 'shelfie' }, seats } }]);
});

it('a ban or a mute can be lengthened, but is never shortened unless it is lifted first', async () => {
  const player = await register(node);
  const on = (name, until?) => mutation(name, { accountId: player.id, reason: 'Spam.', ...(until && { until }) });
  for (const [name, reason] of [
    ['muteAccount', 'ALREADY_MUTED'],
    ['banAccount', 'ALREADY_BANNED'],
  ]) {
    for (const hours of [5, 72]) await admin.ask(on(name, inHours(hours)));
    expect(await admin.fail(on(name, inHours(1)))).toMatchObject({
      reason,
      message: expect.stringContaining('for another 3 days.'),
    });
  }
  await admin.ask(on('banAccount'));
  expect((await admin.fail(on('banAccount', inHours(1000)))).message).toContain('is banned for good.');
  await admin.ask(on('liftBan'));
  await admin.ask(on('banAccount', inHours(5)));
  expect(await player.fail('{ me { id } }')).toEqual({
    code: 'FORBIDDEN',
    reason: 'BANNED',
    message: 'This account is banned for another 5 hours: Spam.',
  });
});

it("the audit is searched by a part of the action, of a player's name, or of an id", async () => {
  const player = await register(node, { name: 'Sought Ödön' });
  for (const name of ['banAccount', 'liftBan', 'endTokens']) {
    await admin.ask(mutation(name, { accountId: player.id, reason: 'A drill.' }));
  }
  const { id } = await startMatch([rude, hurt]);
  await admin.ask(mutation('abortMatch', { matchId: id, reason: 'A drill.' }));
  const found = async (filter) =>
    (await read(admin, `audit(${filter}) { nodes { action } }`)).nodes.map(({ action }) => action);

  expect(await found('search: "ÖDÖN", action: "ban"')).toEqual(['LiftBan', 'BanAccount']);
  expect(await found(`search: "${player.id.slice(0, 8)}", action: "end tokens"`)).toEqual(['EndTokens']);
  for (const shown of [id.slice(0, 8), `match-${id.slice(0, 8)}`])
    expect(await found(`search: "${shown}"`)).toEqual(['AbortMatch']);
  for (const filter of ['search: "%"', 'action: "_"']) expect(await found(filter)).toEqual([]);
});

it('a daily challenge that runs across midnight UTC is found by its player on both sides of it', async () => {
  const day = beginNextDay(node);
  node.clock.advance(DAY_MS - 10 * 60_000);
  const start = () => rude.ask(START_DAILY, { game: 'crawler' });
  const tries = async () => (await admin.ask(`{ player(id: "${rude.id}") { todaysTries { id status } } }`)).todaysTries;
  const listed = async () =>
    (await read(admin, `matches(account: "${rude.id}", game: "crawler") { nodes { id daily } }`)).nodes;
  const late = await start();
  await rude.ask(mutation('reportMatch', { matchId: late.id, version: 1, reason: 'Stuck' }));
  const reported = async () => (await read(admin, 'reports(first: 1) { nodes { match { id } } }')).nodes[0].match;
  expect([await tries(), await listed(), await reported()]).toEqual([[{ id: late.id, status: 'ACTIVE' }], [], null]);
  expect((await hurt.fail(`{ player(id: "${rude.id}") { todaysTries { id } } }`)).code).toBe('FORBIDDEN');

  beginNextDay(node);
  const early = await start();
  expect(early.commitment).not.toBe(late.commitment);
  expect([await tries(), await listed()]).toEqual([
    [{ id: early.id, status: 'ACTIVE' }],
    [{ id: late.id, daily: day }],
  ]);
  expect(await reported()).toEqual({ id: late.id });
  expect(await readMatch(stranger(node), late.id, 'status secret')).toEqual({ status: 'ACTIVE', secret: null });
  await expect(readMatch(admin, early.id)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect((await rude.ask(mutation('resign', { matchId: late.id }, '{ secret }'))).secret).toMatch(/^[0-9a-f]{64}$/);
  await admin.ask(mutation('abortMatch', { matchId: early.id, reason: 'Stuck.' }));
  expect(await tries()).toEqual([{ id: early.id, status: 'ABORTED' }]);
});
