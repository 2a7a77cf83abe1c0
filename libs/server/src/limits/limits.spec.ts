import { hash } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ACT,
  CREATE_LOBBY,
  describeWith,
  errorOf,
  gather,
  JOIN,
  PASSWORD,
  postgresAndRedis,
  quickestWay,
} from '@rollbook/harness';
import { register, registerMany, scratchFolder, startMatch, startNode, stranger, until } from '@rollbook/harness';
import { getIntrospectionQuery } from 'graphql';
import { Redis } from 'ioredis';
import { sql } from 'kysely';
import WebSocket from 'ws';
import { LIMITS, RATES } from './limits';

const LOG_IN = `mutation ($email: String!, $password: String!) { logIn(email: $email, password: $password) { token } }`;
const ROUTES = ['send', 'sendOverSocket'];
const LIMITED = { ROLLBOOK_RATE_LIMITS: 'on' };

const repeated = (count, part) => Array.from({ length: count }, (_, index) => part(index));
const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);
const post = (node, body, headers = {}) =>
  fetch(`${node.url}/graphql`, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } });
const openSocket = (node, options = {}) =>
  new WebSocket(`${node.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', options);

describe('limits', () => {
  let node, player;
  beforeAll(async () => {
    const pages = scratchFolder();
    writeFileSync(join(pages, 'page.html'), '<script>start()</script>');
    const env = { ...(await quickestWay.create()), ...LIMITED, ROLLBOOK_ALLOWED_ORIGINS: 'https://friend.example/' };
    node = await startNode(env, { pages });
    player = await register(node);
  });

  describe.each(ROUTES)('by %s', (route) => {
    const fragments = repeated(30, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`).join(' ');
    it.each([
      ['depth', `{ match(id: "x") ${'{ lobby { match '.repeat(10)}{ id }${' } }'.repeat(10)} }`, {}, 'TOO_DEEP'],
      ['brackets', `{ match(id: ${'['.repeat(4000)}${']'.repeat(4000)}) { id } }`, {}, 'TOO_DEEP'],
      ['JSON nesting', ACT, { id: 'x', action: nested(2000) }, 'TOO_DEEP'],
      ['aliases', `{ ${repeated(101, (n) => `a${n}: me { id }`).join(' ')} }`, {}, 'TOO_MANY_ALIASES'],
      ['fields', `{ ${'__typename '.repeat(2000)} }`, {}, 'TOO_MANY_SELECTIONS'],
      [
        'fragments that double',
        `{ ...F0 } ${fragments} fragment F30 on Query { __typename }`,
        {},
        'TOO_MANY_SELECTIONS',
      ],
      ['a fragment that holds itself', '{ ...F } fragment F on Query { ...F }', {}, 'TOO_MANY_SELECTIONS'],
      ['tokens', `{ shelfieScore(shelf: [${'"" '.repeat(20_000)}]) { groups } }`, {}, 'TOO_MANY_TOKENS'],
      ['cost', 'query ($n: Int) { matches(first: $n) { nodes { events { text data } } } }', { n: 100 }, 'TOO_COSTLY'],
      ['cost, by a default', 'query ($n: Int = 100) { matches(first: $n) { nodes { record } } }', {}, 'TOO_COSTLY'],
      ['page size', '{ matches(first: 101) { nodes { id } } }', {}, undefined],
    ])('refuse too much in %s', async (_, query, variables, reason) => {
      expect(errorOf(await player[route](query, variables))).toEqual({
        code: 'BAD_USER_INPUT',
        reason,
        message: expect.stringMatching(/\d/),
      });
    });

    it('let real queries through', async () => {
      expect((await player[route](getIntrospectionQuery())).errors).toBeUndefined();
      const small = await player[route]('query ($n: Int) { matches(first: $n) { nodes { events { text data } } } }', {
        n: 10,
      });
      expect(small).toEqual({ data: { matches: { nodes: [] } } });
    });
  });

  it('refuse a body or a message that is too large, and a body that is not JSON', async () => {
    const large = JSON.stringify({ query: `{ me { id } } #${'x'.repeat(LIMITS.requestBytes)}` });
    for (const [body, status] of [
      [large, 413],
      ['{"query": ', 400],
    ]) {
      const response = await post(node, body);
      expect([response.status, errorOf(await response.json()).code]).toEqual([status, 'BAD_USER_INPUT']);
    }
    const socket = openSocket(node);
    await once(socket, 'open');
    socket.send(large);
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  it('hold a query by GET to the same limits', async () => {
    const search = new URLSearchParams({
      query: 'query ($n: Int) { matches(first: $n) { nodes { record } } }',
      variables: '{"n":100}',
    });
    const response = await fetch(`${node.url}/graphql?${search}`, { headers: { 'apollo-require-preflight': '1' } });
    expect(errorOf(await response.json()).reason).toBe('TOO_COSTLY');
  });

  it('let in the pages of this server and of allowed origins, and no others', async () => {
    const query = JSON.stringify({ query: '{ __typename }' });
    const [own, friend, foe] = await Promise.all(
      [node.url, 'https://friend.example', 'https://foe.example'].map((origin) => post(node, query, { origin })),
    );
    expect([own.status, friend.status, foe.status]).toEqual([200, 200, 403]);
    expect([friend, foe].map(({ headers }) => headers.get('access-control-allow-origin'))).toEqual([
      'https://friend.example',
      null,
    ]);
    expect((await once(openSocket(node, { origin: 'https://foe.example' }), 'error'))[0].message).toMatch('403');
  });

  it('hold a page to this server and its own scripts', async () => {
    const { headers } = await fetch(`${node.url}/page.html`);
    expect(headers.get('content-security-policy').split('; ')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        `script-src 'self' 'sha256-${hash('sha256', 'start()', 'base64')}'`,
        "frame-ancestors 'none'",
      ]),
    );
  });

  it('bound the operations of a socket and the sockets of an account', async () => {
    const [subscriber, caller] = await registerMany(node, 2);
    const { id } = await gather([subscriber]);
    const heard = repeated(LIMITS.operationsOnSocket + 1, () =>
      subscriber.subscribe(`subscription { lobbyUpdated(id: "${id}") { id } }`),
    );
    await until(() => heard.every(({ values, errors }) => values.length + errors.length > 0));
    expect(heard.flatMap(({ errors }) => errors.map(({ code }) => code))).toEqual(['RATE_LIMITED']);

    const sockets = repeated(LIMITS.socketsOfAccount + 1, () => caller.at(node));
    const answers = await Promise.allSettled(sockets.map((socket) => socket.sendOverSocket('{ me { id } }')));
    expect(answers.flatMap(({ reason }) => reason?.code ?? [])).toEqual([1013]);
  });

  it('bound the lobbies in which an account waits', async () => {
    const host = await register(node);
    await Promise.all(repeated(50, () => host.ask(CREATE_LOBBY)));
    await host.ask('{ lobbies { nodes { id } } }');
    expect((await host.fail(CREATE_LOBBY)).reason).toBe('TOO_MANY_LOBBIES');
    expect((await host.fail(JOIN, { id: (await gather([player])).id })).reason).toBe('TOO_MANY_LOBBIES');
  });

  it('count wrong passwords of a lobby, aliases too, and not right ones', async () => {
    const { id } = await gather([player], { password: 'sesame' });
    const guesser = await register(node);
    const guesses = (password) =>
      `mutation { ${repeated(12, (n) => `g${n}: joinLobby(lobbyId: "${id}", password: "${password}") { id }`).join(' ')} }`;
    expect((await guesser.send(guesses('sesame'))).errors).toBeUndefined();

    const outsider = await register(node);
    const answers = await Promise.all(repeated(12, () => outsider.fail(JOIN, { id, password: 'barley' })));
    expect(answers.filter(({ code }) => code === 'RATE_LIMITED')).toHaveLength(12 - RATES.guesses.points);
  });

  it('bound the rate of chat', async () => {
    const talker = await register(node);
    const { id } = await gather([talker]);
    const answers = await Promise.all(
      repeated(25, () => talker.send(`mutation { sendMessage(lobbyId: "${id}", text: "hello") { __typename } }`)),
    );
    expect(answers.flatMap(({ errors }) => errors?.[0].extensions.code ?? [])).toEqual(Array(5).fill('RATE_LIMITED'));
  });

  it('bound the matches that an account plays', async () => {
    const [busy, rival] = await registerMany(node, 2);
    const { id } = await startMatch([busy, rival]);
    await busy.ask('{ matches { nodes { id } } }');
    // Playing 499 more would take long, so its row in the read model is copied.
    await sql`with copies as (
        insert into matches (id, position, game, status, private, terms, started_at, awaited)
        select 'copy ' || n, -n, game, status, true, terms, started_at, 0 from matches, generate_series(1, 499) n
        where id = ${id} returning id, position)
      insert into match_seats select id, 0, ${busy.id}, position from copies`.execute(node.store.sql);

    for (const start of [CREATE_LOBBY, 'mutation { startSolo(game: "crawler") { id } }'])
      expect((await busy.fail(start)).reason).toBe('TOO_MANY_MATCHES');
    expect((await rival.send(CREATE_LOBBY)).errors).toBeUndefined();
  });

  it.each([
    ['registrations', 'mutation { register(email: "no address", password: "") { token } }'],
    ['logIns', 'mutation { logIn(email: "nobody@example.test", password: "wrong password") { token } }'],
  ])('count the %s of an address over both transports together', async (rate, mutation) => {
    const { points, of } = RATES[rate];
    const visitor = stranger(node);
    const isPast = (answer) => errorOf(answer).message.startsWith(`Too many ${of}.`);
    expect(isPast(await visitor.send(mutation))).toBe(false);
    await Promise.all(repeated(points - 1, (n) => visitor[ROUTES[n % 2]](mutation)));
    for (const route of ROUTES) expect(isPast(await visitor[route](mutation))).toBe(true);
  });

  it('have logged none of this as a fault', () => {
    expect(node.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
});

describeWith(postgresAndRedis.needs, 'rates with Redis', () => {
  let direct, proxied;
  beforeAll(async () => {
    const env = { ...(await postgresAndRedis.create()), ...LIMITED };
    [direct, proxied] = [await startNode(env), await startNode({ ...env, ROLLBOOK_TRUST_PROXY: 'loopback' })];
  });

  it("bound an account's commands, on any node and by either transport", async () => {
    const [hasty, calm] = await registerMany(direct, 2);
    // To send so many within the rate's seconds would depend on speed, so the count begins one short.
    const redis = new Redis(direct.env.REDIS_URL);
    const key = `rollbook:${await direct.store.log.storeId()}:rate:commands:${hasty.id}`;
    await redis.set(key, RATES.commands.points - 1, 'EX', 600).finally(() => redis.disconnect());

    await hasty.ask(CREATE_LOBBY);
    for (const route of ROUTES) expect(errorOf(await hasty.at(proxied)[route](CREATE_LOBBY)).code).toBe('RATE_LIMITED');
    expect((await calm.send(CREATE_LOBBY)).errors).toBeUndefined();
  });

  it('are shared between nodes, and believe X-Forwarded-For only from a trusted proxy', async () => {
    const { email } = (await register(direct)).account;
    await Promise.all(
      repeated(RATES.guesses.points, (n) =>
        stranger([direct, proxied][n % 2]).fail(LOG_IN, { email, password: 'wrong' }),
      ),
    );

    const body = JSON.stringify({ query: LOG_IN, variables: { email: email.toUpperCase(), password: PASSWORD } });
    const codeAt = async (node, headers?) =>
      (await (await post(node, body, headers)).json()).errors?.[0].extensions.code;
    const forwarded = { 'x-forwarded-for': '203.0.113.9' };
    expect([await codeAt(proxied), await codeAt(direct, forwarded), await codeAt(proxied, forwarded)]).toEqual([
      'RATE_LIMITED',
      'RATE_LIMITED',
      undefined,
    ]);
  });
});
