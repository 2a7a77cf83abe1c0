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

/** Each type of the schema is answered with this long key. */
const COSTLY = `{ __schema { types { ${'a'.repeat(100_000)}: name } } }`;

const repeated = (count, part) => Array.from({ length: count }, (_, index) => part(index));
const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);
const post = (node, body, headers = {}) =>
  fetch(`${node.url}/graphql`, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } });
/** How many of the answers have each error code. */
const codesIn = (answers) =>
  answers
    .flatMap(({ errors }) => errors?.[0].extensions.code ?? [])
    .reduce((counts, code) => ({ ...counts, [code]: (counts[code] ?? 0) + 1 }), {});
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
      ['aliases of __typename', `{ ${repeated(101, (n) => `a${n}: __typename`).join(' ')} }`, {}, 'TOO_MANY_ALIASES'],
      [
        'depth of introspection',
        `{ __schema { types ${'{ ofType '.repeat(18)}{ name }${' }'.repeat(18)} } }`,
        {},
        'TOO_DEEP',
      ],
      ['fields', `{ ${'__typename '.repeat(2000)} }`, {}, 'TOO_MANY_SELECTIONS'],
      [
        'fragments that double',
        `{ ...F0 } ${fragments} fragment F30 on Query { __typename }`,
        {},
        'TOO_MANY_SELECTIONS',
      ],
      ['a fragment that holds itself', '{ ...F } fragment F on Query { ...F }', {}, 'TOO_MANY_SELECTIONS'],
      ['tokens', `{ shelfieScore(shelf: [${'"" '.repeat(20_000)}]) { groups } }`, {}, 'TOO_MANY_TOKENS'],
      ['repeats', `{ ${'me { id } '.repeat(200)} }`, {}, 'TOO_MANY_SELECTIONS'],
      [
        'a fragment that is not used',
        `{ me { id } } fragment F on Query { ${'me { id } '.repeat(200)} }`,
        {},
        'TOO_MANY_SELECTIONS',
      ],
      ['cost', COSTLY, {}, 'TOO_COSTLY'],
      ['page size', '{ matches(first: 101) { nodes { id } } }', {}, undefined],
    ])('refuse too much in %s', async (_, query, variables, reason) => {
      expect(errorOf(await player[route](query, variables))).toEqual({
        code: 'BAD_USER_INPUT',
        reason,
        message: expect.stringMatching(/\d/),
      });
    });

    it('let through a query at the limits of depth and aliases, which fragments do not deepen', async () => {
      const deep = `${'{ ... on Match { lobby { match '.repeat(9)}{ id }${' } } }'.repeat(9)}`;
      const query = `{ ${repeated(100, (n) => `a${n}: __typename`).join(' ')} match(id: "x") ${deep} }`;
      expect((await player[route](query)).errors).toBeUndefined();
    });

    it('let real queries through', async () => {
      expect((await player[route](getIntrospectionQuery())).errors).toBeUndefined();
      const small = await player[route]('query ($n: Int) { matches(first: $n) { nodes { events { text data } } } }', {
        n: 100,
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
      query: '{ __schema { types { fields { ' + 'a'.repeat(10_000) + ': name } } } }',
    });
    const response = await fetch(`${node.url}/graphql?${search}`, { headers: { 'apollo-require-preflight': '1' } });
    expect([response.status, errorOf(await response.json()).reason]).toEqual([400, 'TOO_COSTLY']);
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

  it('count no right password as a wrong one, at a full lobby or in a burst of log-ins', async () => {
    const [host, guest, late] = await registerMany(node, 3);
    const { id } = await gather([host, guest], { password: 'sesame', seats: 2 });
    const joins = await Promise.all(repeated(12, () => late.fail(JOIN, { id, password: 'sesame' })));
    expect(joins.map(({ reason }) => reason)).toEqual(Array(12).fill('LOBBY_FULL'));

    const logIns = (password) =>
      Promise.all(repeated(12, () => stranger(node).send(LOG_IN, { email: late.account.email, password })));
    expect(codesIn(await logIns(PASSWORD))).toEqual({});
    expect(codesIn(await logIns('a wrong guess'))).toEqual({ UNAUTHENTICATED: 10, RATE_LIMITED: 2 });
  });

  it("count wrong guesses at an account's own password, and no other refusal", async () => {
    const owner = await register(node);
    const change = `mutation ($old: String!, $new: String!) { changePassword(currentPassword: $old, newPassword: $new) }`;
    const tries = (variables) => Promise.all(repeated(12, () => owner.send(change, variables)));
    expect(codesIn(await tries({ old: PASSWORD, new: 'short' }))).toEqual({ BAD_USER_INPUT: 12 });
    expect(codesIn(await tries({ old: 'a wrong guess', new: PASSWORD }))).toEqual({ FORBIDDEN: 10, RATE_LIMITED: 2 });
  });

  it('bound the commands with a password, since each may cost a hash', async () => {
    const hasher = await register(node);
    const form = { game: 'no such game', password: 'sesame' };
    const answers = await Promise.all(repeated(RATES.passwords.points + 1, () => hasher.send(CREATE_LOBBY, form)));
    expect(codesIn(answers).RATE_LIMITED).toBe(1);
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

  it('count the log-ins of an address over both transports together', async () => {
    const mutation = 'mutation { logIn(email: "no address", password: "wrong password") { token } }';
    const visitor = stranger(node);
    const isPast = (answer) => errorOf(answer).message.startsWith(`Too many ${RATES.logIns.of}.`);
    expect(isPast(await visitor.send(mutation))).toBe(false);
    await Promise.all(repeated(RATES.logIns.points - 1, (n) => visitor[ROUTES[n % 2]](mutation)));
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

  it("keep an address's registrations for those that succeed, and bound the refused apart", async () => {
    const { email } = (await register(direct)).account;
    const mutation = `mutation ($email: String!, $password: String!) { register(email: $email, password: $password) { token } }`;
    const from = (address) => async (form) => {
      const body = JSON.stringify({ query: mutation, variables: { password: PASSWORD, ...form } });
      return (await post(proxied, body, { 'x-forwarded-for': address })).json();
    };
    const all = async (count, send) => codesIn(await Promise.all(repeated(count, send)));
    const [school, prober] = [from('203.0.113.1'), from('203.0.113.2')];
    // Registering so many would take long, so the counts begin near their ends.
    const redis = new Redis(direct.env.REDIS_URL);
    const prefix = `rollbook:${await direct.store.log.storeId()}:rate`;
    await redis.set(`${prefix}:registrations:203.0.113.1`, RATES.registrations.points - 3, 'EX', 600);
    await redis.set(`${prefix}:refusedRegistrations:203.0.113.2`, RATES.refusedRegistrations.points - 3, 'EX', 600);
    redis.disconnect();

    expect(await all(10, () => school({ email: 'no address' }))).toEqual({ BAD_USER_INPUT: 10 });
    expect(await all(10, () => school({ email }))).toEqual({ REFUSED: 10 });
    expect(await all(5, (n) => school({ email: `pupil${n}@example.test` }))).toEqual({ RATE_LIMITED: 2 });

    expect(await all(10, () => prober({ email: 'no address' }))).toEqual({ BAD_USER_INPUT: 10 });
    expect(await all(10, () => prober({ email }))).toEqual({ REFUSED: 3, RATE_LIMITED: 7 });

    const headers = { authorization: `Bearer ${(await register(direct)).token}` };
    for (const [address, field] of [
      ['203.0.113.1', 'playAsGuest'],
      ['203.0.113.2', `changeEmail(email: "${email}", currentPassword: "${PASSWORD}")`],
    ]) {
      const body = JSON.stringify({ query: `mutation { ${field} { __typename } }` });
      const answer = await post(proxied, body, { ...headers, 'x-forwarded-for': address });
      expect(errorOf(await answer.json()).code).toBe('RATE_LIMITED');
    }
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
