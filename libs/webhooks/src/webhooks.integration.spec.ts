import { describeEach, embedded, logIn, playOn, postgresAndRedis, quickestWay, registerMany } from '@rollbook/harness';
import {
  openTournament,
  RESIGN,
  startMatch,
  startNode,
  stayUpFor,
  StoppedClock,
  TO_START_MS,
  until,
} from '@rollbook/harness';
import { sql } from 'kysely';
import { AddressGuard } from './address-guard';
import { accept, ALLOW_LOOPBACK, CREATE, deliveriesOf, startReceiver, staySilent, subscribe } from './receiver.fixture';

const REMOVE = 'mutation ($id: ID!) { removeWebhook(webhookId: $id, reason: "Done.") }';
const REPEAT = 'mutation ($id: ID!) { repeatWebhookDelivery(deliveryId: $id) }';

let node, admin, players;

/** With a Redis, one node takes the requests and another sends. */
async function start(way) {
  const [env, clock] = [{ ...(await way.create()), ...ALLOW_LOOPBACK }, new StoppedClock()];
  if (env.REDIS_URL) await startNode(env, { clock, role: 'worker' });
  node = await startNode(env, { clock, role: env.REDIS_URL && 'api' });
  [admin, players] = [await logIn(node), await registerMany(node, 2)];
}
async function playAndResign() {
  const match = await startMatch(players, { game: 'shelfie' });
  await players[1].ask(RESIGN, { id: match.id });
  return match;
}
const newest = (id, isSo) => until(async () => (await deliveriesOf(admin, id)).slice(0, 1).find(isSo));

afterEach(async () => {
  for (const { id } of (await admin.ask('{ admin { webhooks { id } } }')).webhooks) await admin.ask(REMOVE, { id });
  await until(async () => !(await node.store.followers.lags()).some(({ name }) => name === 'webhooks'));
});

describeEach([embedded, postgresAndRedis], 'webhooks', (way) => {
  beforeAll(() => start(way));

  it('tell of what happens from now on with ids, seats and results, while a silent receiver delays nothing', async () => {
    await playAndResign();
    const [silent, receiver] = [await startReceiver(staySilent), await startReceiver()];
    const waiting = await subscribe(admin, silent, ['match.started']);
    await subscribe(admin, receiver, ['match.started', 'turn.began', 'match.ended']);
    const first = await startMatch(players, { game: 'shelfie' });
    await until(() => silent.requests.length > 0);
    const second = await playOn(players, first.id, ({ toAct }) => toAct[0] !== first.toAct[0]);
    await players[1].ask(RESIGN, { id: first.id });

    const seats = players.map(({ id }, seat) => ({ seat, accountId: id }));
    const about = { matchId: first.id, game: 'shelfie', lobbyId: first.lobby, tournamentId: null, seats };
    const message = (type, more = {}) => ({
      id: expect.stringMatching(/^msg_\w+$/),
      type,
      timestamp: new Date(node.clock.now()).toISOString(),
      data: { ...about, private: false, rated: false, ...more },
    });
    const turn = (turn, { toAct: [seat], deadline }) =>
      message('turn.began', { turn, toAct: [{ ...seats[seat], deadline }] });
    const scores = [expect.any(Number), expect.any(Number)];
    expect(await receiver.messages(4)).toEqual([
      message('match.started'),
      turn(1, first),
      turn(2, second),
      message('match.ended', { status: 'FINISHED', reason: 'RESIGNATION', winners: [0], ranks: [1, 2], scores }),
    ]);
    expect(await deliveriesOf(admin, waiting)).toMatchObject([{ state: 'PENDING' }]);
    silent.dropConnections();
  });
});

describe('a webhook', () => {
  beforeAll(() => start(quickestWay));

  it("tells of a tournament's matches and its podium, and of a match that is aborted", async () => {
    const receiver = await startReceiver();
    await subscribe(admin, receiver, ['match.started', 'match.ended', 'tournament.ended']);
    const tournamentId = await openTournament(node, players, { game: 'shelfie', seats: 2, rounds: 1 });
    await stayUpFor(TO_START_MS, node);
    const [{ data }] = await receiver.messages(1);
    expect(data).toMatchObject({ tournamentId, lobbyId: null });
    await stayUpFor(1000, node);
    await players[1].ask(RESIGN, { id: data.matchId });

    const podium = [
      { accountId: players[0].id, points: 1 },
      { accountId: players[1].id, points: 0 },
    ];
    expect((await receiver.messages(3))[2]).toMatchObject({
      type: 'tournament.ended',
      data: { tournamentId, game: 'shelfie', status: 'FINISHED', reason: 'COMPLETED', podium },
    });

    const { id } = await startMatch(players, { game: 'shelfie' });
    await admin.ask(`mutation { abortMatch(matchId: "${id}", reason: "Stuck.") { id } }`);
    expect((await receiver.messages(5))[4].data).toMatchObject({ status: 'ABORTED', reason: 'ADMIN', winners: [] });
  });

  it('follows no redirect, backs off, and keeps its id when it is tried again or repeated', async () => {
    const elsewhere = await startReceiver();
    const receiver = await startReceiver((response) => response.writeHead(307, { location: elsewhere.url }).end());
    const id = await subscribe(admin, receiver, ['match.ended']);
    await playAndResign();
    for (const [attempts, waitMs] of [
      [1, 3000],
      [2, 6000],
    ]) {
      const failed = await newest(id, (delivery) => delivery.attempts === attempts);
      expect(failed).toMatchObject({ state: 'PENDING', answer: 'HTTP 307. Redirects are not followed.' });
      expect(Date.parse(failed.dueAt) - node.clock.now()).toBe(waitMs);
      if (attempts === 2) receiver.answer = accept;
      node.clock.advance(waitMs);
    }
    const sent = await newest(id, ({ state }) => state === 'SENT');
    expect(await admin.ask(REPEAT, { id: sent.id })).toBe(true);

    const [once, again] = await receiver.messages(2);
    expect(again).toEqual(once);
    expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual(Array(4).fill(sent.id));
    expect(elsewhere.requests).toEqual([]);
  });

  it('connects to the address that was checked, which is checked again for each delivery', async () => {
    const receiver = await startReceiver((response) => response.writeHead(200).write('An answer with no end'));
    const guard = node.app.get(AddressGuard);
    const leadTo = (...addresses) => (guard.resolve = async () => addresses.map((address) => ({ address, family: 4 })));
    const url = `http://hooks.test:${receiver.port}/`;
    leadTo('127.0.0.2');
    expect(await admin.fail(CREATE, { url, events: ['match.ended'] })).toMatchObject({ reason: 'NOT_PUBLIC' });
    leadTo();
    expect(await admin.fail(CREATE, { url, events: ['match.ended'] })).toMatchObject({ reason: 'UNKNOWN_HOST' });
    leadTo('127.0.0.1');
    const id = await subscribe(admin, receiver, ['match.ended'], url);

    leadTo('127.0.0.2');
    await playAndResign();
    expect((await newest(id, ({ attempts }) => attempts === 1)).answer).toMatch(/^hooks.test is not a public address/);

    // No resolver but this one knows the name.
    leadTo('127.0.0.2', '127.0.0.1');
    node.clock.advance(3000);
    expect(await newest(id, ({ attempts }) => attempts === 2)).toMatchObject({ state: 'SENT', answer: 'HTTP 200' });
    expect(receiver.requests).toMatchObject([{ headers: { host: `hooks.test:${receiver.port}` } }]);
  });

  it.each([
    ['http://127.0.0.2/', ['match.ended'], /not a public address/],
    ['http://[::1]/', ['match.ended'], /not a public address/],
    ['ftp://127.0.0.1/', ['match.ended'], /needs a URL/],
    ['http://me:secret@127.0.0.1/', ['match.ended'], /cannot hold a user/],
    [`http://127.0.0.1/${'a'.repeat(2000)}`, ['match.ended'], /at most 2000/],
    ['http://127.0.0.1/', [], /Choose one or more/],
    ['http://127.0.0.1/', ['match.ended', 'chat'], /Choose one or more/],
  ])('is refused for bad input %#', async (url, events, message) => {
    const refusal = await admin.fail(CREATE, { url, events });
    expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringMatching(message) });
  });

  it('takes its pending deliveries with it, and leaves an audit with no secret or URL', async () => {
    const receiver = await startReceiver((response) => response.writeHead(500).end());
    const id = await subscribe(admin, receiver, ['match.ended'], `${receiver.url}?key=in-the-url`);
    await playAndResign();
    const failed = await newest(id, ({ attempts }) => attempts === 1);
    await admin.ask(REPEAT, { id: failed.id });
    await admin.ask(REMOVE, { id });

    expect(await deliveriesOf(admin, id)).toMatchObject([{ state: 'WITHDRAWN', dueAt: null }]);
    expect(await admin.fail(REPEAT, { id: failed.id })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await admin.fail(REMOVE, { id })).toMatchObject({ code: 'NOT_FOUND' });
    const { audit } = await admin.ask(`{ admin { audit(subject: "webhook-${id}") { nodes { action } } } }`);
    expect(audit.nodes.map(({ action }) => action)).toEqual(['RemoveWebhook', 'RepeatDelivery', 'CreateWebhook']);
    const { rows } = await sql`select data from events`.execute(node.store.sql);
    expect(JSON.stringify([rows, node.logs])).not.toMatch(/whsec_|in-the-url/);
  });

  it('is one of at most 20', async () => {
    const form = { url: (await startReceiver()).url, events: ['tournament.ended'] };
    const answers = await Promise.all(Array.from({ length: 21 }, () => admin.send(CREATE, form)));
    expect(answers.flatMap(({ errors = [] }) => errors)).toMatchObject([
      { extensions: { reason: 'TOO_MANY_WEBHOOKS' } },
    ]);
  });
});
