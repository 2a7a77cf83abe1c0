import { once } from 'node:events';
import { connect } from 'node:net';
import { createClient } from 'rollbook/client';
import { ACT, errorOf, gather, quickestWay, readMatch, register, registerMany, RESIGN } from '@rollbook/harness';
import { startMatch, startNode, stranger, until } from '@rollbook/harness';
import { LIMITS, WORK_RATE } from './limits';

/** Each costs a whole budget and next to no time: every type of the schema is answered with this long key. */
const COSTLY = `{ __schema { types { ${'a'.repeat(100_000)}: name } } }`;
const FOLLOW = `subscription ($id: ID!) { matchUpdated(id: $id, after: 0) { events { version } } }`;

const repeated = (count, part) => Array.from({ length: count }, (_, index) => part(index));
const padded = (query, places) => `${query} #${'x'.repeat((places - 1) * LIMITS.bytesPerWeight)}`;

/** It stands still, so that no allowance comes back before a test says so. */
const clock = { time: Date.now(), now: () => clock.time };
let node;
beforeAll(async () => {
  node = await startNode({ ...(await quickestWay.create()), ROLLBOOK_RATE_LIMITS: 'on' }, { clock });
});

async function useUpRate(visitor) {
  for (let sent = 0; sent <= WORK_RATE.points / LIMITS.cost; sent++) {
    const error = await visitor.fail(COSTLY);
    if (error.code === 'RATE_LIMITED') return error;
  }
  throw new Error('The rate was never reached.');
}

const recordOf = (id, { token }) =>
  fetch(`${node.url}/matches/${id}/record`, { headers: { authorization: `Bearer ${token}` } });

it("refuses a caller's reads past its rate by every route, and nobody else's, until the allowance is back", async () => {
  const [greedy, modest] = await registerMany(node, 2);
  const { id } = await startMatch([greedy, modest]);
  await modest.ask(RESIGN, { id });

  expect((await useUpRate(greedy)).message).toMatch(/^Too many costly requests\. Try again in \d+ s\.$/);
  expect(errorOf(await greedy.sendOverSocket('{ me { id } }')).code).toBe('RATE_LIMITED');
  expect([(await recordOf(id, greedy)).status, (await recordOf(id, modest)).status]).toEqual([429, 200]);
  for (const other of [modest, stranger(node)]) expect((await readMatch(other, id)).status).toBe('FINISHED');

  const client = createClient({ url: node.url, token: greedy.token, retryForMs: 0 });
  await expect(client.request('{ me { id } }')).rejects.toMatchObject({ reason: 'TOO_MUCH_WORK', transient: true });

  clock.time += 10_000;
  expect((await readMatch(greedy, id)).status).toBe('FINISHED');
});

it('holds back the updates of a subscriber past its rate, and loses none', async () => {
  const [greedy, ...players] = await registerMany(node, 3);
  const { id } = await startMatch(players);
  const [slowed, prompt] = [greedy, players[0]].map((visitor) => visitor.subscribe(FOLLOW, { id }));
  const versionsIn = ({ values }) => values.flatMap(({ events }) => events.map(({ version }) => version));
  await until(() => slowed.values.length > 0);
  await useUpRate(greedy);

  let version;
  for (const player of players) ({ version } = await player.ask(ACT, { id, action: { type: 'FinishPlacing' } }));
  await until(() => versionsIn(prompt).includes(version));
  expect(slowed.values).toHaveLength(1);
  clock.time += 10_000;
  await until(() => versionsIn(slowed).includes(version));
  expect(versionsIn(slowed)).toEqual(repeated(version, (index) => index + 1));
});

it.each([
  ['an account', () => register(node), LIMITS.subscriptionsOfAccount],
  ['an address', () => stranger(node), LIMITS.subscriptionsOfAddress],
])('bounds the subscriptions of %s over all its sockets, a long one counting as several', async (_, make, most) => {
  const subscriber = await make();
  const { id } = await gather([await register(node)]);
  const query = `subscription { lobbyUpdated(id: "${id}") { id } }`;
  const subscribe = async (text) => {
    const heard = subscriber.at(node).subscribe(text);
    await until(() => heard.values.length + heard.errors.length > 0);
    return heard;
  };
  const held = [];
  while (held.length < most / 100) held.push(await subscribe(padded(query, 100)));
  expect(held.flatMap(({ errors }) => errors)).toEqual([]);
  expect((await subscribe(query)).errors).toEqual([
    { code: 'RATE_LIMITED', message: expect.stringMatching(`${most}`) },
  ]);

  held[0].stop();
  await until(async () => (await subscribe(query)).values.length > 0);
});

it('ends a subscription whose update is past the budget', async () => {
  const players = await registerMany(node, 2);
  const { id } = await startMatch(players);
  const heard = players[0].subscribe(
    `subscription { matchUpdated(id: "${id}", after: 0) { match { conquestView { board { ${'a'.repeat(250_000)}: __typename } } } } }`,
  );
  expect((await until(() => heard.errors[0])).reason).toBe('TOO_COSTLY');
});

it('bounds the operations that one caller has in flight, so that it cannot fill the node', async () => {
  const [hasty, calm] = await registerMany(node, 2);
  const { id } = await gather([hasty]);
  const rename = padded(`mutation { setReady(lobbyId: "${id}", ready: false) { id } }`, 100);
  let release;
  const locks = [`lobby-${id}`];
  const blocking = node.store.execute({
    sender: { account: null },
    locks,
    decide: () => new Promise((done) => (release = done)),
  });
  // The query below takes a place too, so the last of these may have to try again.
  const waiting = repeated(LIMITS.operationsOfCaller / 100, () => until(async () => (await hasty.send(rename)).data));

  await until(async () => (await hasty.send('{ me { id } }')).errors?.[0].message.includes('operations at once'));
  expect(await calm.ask('{ me { id } }')).toEqual({ id: calm.id });
  release();
  await Promise.all([blocking, ...waiting]);
  await until(async () => !(await hasty.send('{ me { id } }')).errors);
});

it.each([
  [
    'over HTTP',
    (visitor, query) => {
      const hangUp = new AbortController();
      const headers = { 'content-type': 'application/json', authorization: `Bearer ${visitor.token}` };
      fetch(`${node.url}/graphql`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ query }),
        signal: hangUp.signal,
      }).catch(() => undefined);
      return () => hangUp.abort();
    },
  ],
  ['on a socket', (visitor, query) => visitor.subscribe(query).stop],
])('stops reading for a caller who has gone, %s', async (_, send) => {
  const players = await registerMany(node, 2);
  const { id } = await startMatch(players);
  const { log } = node.store;
  let reads = 0;
  let goOn;
  const hungUp = new Promise((done) => (goOn = done));
  log.stream = async (stream, after, count) => {
    if (stream.endsWith(id) && count === 1 && ++reads === 1) await hungUp;
    return Object.getPrototypeOf(log).stream.call(log, stream, after, count);
  };
  const aliases = repeated(100, (n) => `a${n}: events(first: 1) { version }`);
  const hangUp = send(players[0], `{ match(id: "${id}") { ${aliases.join(' ')} } }`);
  await until(() => reads === 1);
  hangUp();
  await players[0].sendOverSocket('{ me { id } }');
  goOn();

  // A caller's reads of the log run in order, so this one comes after any that were not dropped.
  await readMatch(players[0], id, 'events(first: 2) { version }');
  await readMatch(players[0], id, repeated(20, (n) => `a${n}: events(first: 2) { version }`).join(' '));
  delete log.stream;
  expect(reads).toBeLessThan(10);
});

it('takes it as no fault when a client hangs up on a record', async () => {
  const players = await registerMany(node, 2);
  const { id } = await startMatch(players);
  await players[0].ask(RESIGN, { id });
  const { log } = node.store;
  const hangUp = new AbortController();
  log.stream = async (stream, ...range) => {
    if (stream.endsWith(id)) {
      delete log.stream;
      hangUp.abort();
      await players[0].ask('{ me { id } }');
    }
    return Object.getPrototypeOf(log).stream.call(log, stream, ...range);
  };
  await expect(fetch(`${node.url}/matches/${id}/record`, { signal: hangUp.signal })).rejects.toThrow('abort');
  expect(await (await fetch(`${node.url}/matches/${id}/record`)).text()).toMatch('MatchEnded');
  expect(node.logs.filter(({ msg }) => msg === 'A request failed')).toEqual([]);
});

it('closes a connection that sends many requests ahead of their answers', async () => {
  const { hostname, port } = new URL(node.url);
  const socket = connect(port, hostname)
    .on('error', () => undefined)
    .resume();
  const closed = new Promise((done) => socket.on('close', done));
  await once(socket, 'connect');
  socket.write('GET /graphql?query={__typename} HTTP/1.1\r\nHost: test\r\n\r\n'.repeat(10 * LIMITS.pipelined));
  await closed;
  expect(socket.bytesRead).toBe(0);
});

it('has logged none of this as a fault', () => {
  // With a clock that stands still, the node's own reports collide.
  expect(node.logs.filter(({ level, msg }) => level === 'error' && msg !== "The node's report failed")).toEqual([]);
});
