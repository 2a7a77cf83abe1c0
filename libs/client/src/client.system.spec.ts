import { afterThisFile, describeWith, eventsOf, playOnce, register, startNode, until } from '@rollbook/harness';
import { unreliableRoute } from '@rollbook/harness';
import { build } from 'esbuild';
import { parse } from 'graphql';
import { chromium } from 'playwright-core';
import { Act, createClient, GetMatch, LogOut, MatchUpdated, Me, MyMatches, RollbookError, StartSolo } from './index';
import { wasPlayed } from './index';

let node;
beforeAll(async () => {
  node = await startNode();
});

async function connected(options = {}) {
  const [player, route] = await Promise.all([register(node), unreliableRoute(node)]);
  const client = createClient({ url: route.url, token: player.token, ...options });
  afterThisFile(() => client.close());
  return { player, route, client };
}

async function playing(options = {}) {
  const scene = await connected(options);
  const { startSolo: match } = await scene.client.request(StartSolo, { game: 'crawler' });
  return { ...scene, match, id: match.id };
}

function listen(client, document, variables, more = {}) {
  const heard = { results: [], errors: [], stop: undefined };
  const observer = { next: (data) => heard.results.push(data), error: (error) => heard.errors.push(error), ...more };
  heard.stop = client.subscribe(document, variables, observer);
  return heard;
}

const versionsIn = ({ results }) => results.flatMap((data) => Object.values(data)[0].events.map((e) => e.version));

async function expectAllAfter(version, heard, player, id) {
  const stored = (await eventsOf(player, id)).map((event) => event.version).slice(version);
  expect(stored.length).toBeGreaterThan(0);
  await until(() => versionsIn(heard).length >= stored.length || heard.errors.length > 0);
  expect(heard.errors).toEqual([]);
  expect(versionsIn(heard)).toEqual(stored);
}

describe('a request', () => {
  it('takes a generated document, a string or a syntax tree', async () => {
    const { client, player } = await connected();
    for (const document of [Me, '{ me { id } }', parse('{ me { id } }')]) {
      expect(await client.request(document)).toMatchObject({ me: { id: player.id } });
    }
  });

  it('takes effect once when its answers are lost', async () => {
    const { client, route } = await connected();
    route.answersToLose = 2;
    const { startSolo } = await client.request(StartSolo, { game: 'crawler' });
    expect(route.answersToLose).toBe(0);
    expect((await client.request(MyMatches, {})).me.matches.nodes.map(({ id }) => id)).toEqual([startSolo.id]);
  });

  it("keeps a command id of the caller's own", async () => {
    const { client } = await connected();
    const start = () => client.request(StartSolo, { game: 'crawler', commandId: 'mine' });
    expect(await start()).toEqual(await start());
  });

  it('is not sent again when it is a mutation with no command id', async () => {
    const { client, route } = await connected();
    route.answersToLose = 1;
    await expect(client.request(LogOut)).rejects.toMatchObject({ code: 'DISCONNECTED' });
    expect(route.connections).toBe(1);
  });

  it('that got no answer can be asked after, without being played', async () => {
    const { client, route, match, id } = await playing({ retryForMs: 0 });
    const [action, other] = match.legalActions;
    const played = async (action) =>
      (await wasPlayed(client, { id, after: match.version, action }, new AbortController().signal)).played;
    expect(await played(action)).toBe(false);

    route.answersToLose = 3;
    await expect(client.request(Act, { matchId: id, action })).rejects.toMatchObject({ code: 'DISCONNECTED' });
    expect([await played(action), await played(other)]).toEqual([true, false]);
  });

  it('waits for a server that is down, but not for ever', async () => {
    const { client, route, player } = await connected();
    route.down = true;
    const impatient = createClient({ url: route.url, retryForMs: 1 });
    await expect(impatient.request(Me)).rejects.toMatchObject({ code: 'DISCONNECTED' });

    const failed = route.connections;
    const answer = client.request(Me);
    await until(() => route.connections > failed + 1);
    route.down = false;
    expect((await answer).me.id).toBe(player.id);
  });

  it('is ended by its signal, and by closing the client', async () => {
    const { client, route } = await connected({ retryForMs: Infinity });
    route.down = true;
    const ending = new AbortController();
    const [first, second] = [client.request(Me, {}, { signal: ending.signal }), client.request(Me)];
    ending.abort('enough');
    await expect(first).rejects.toBe('enough');
    client.close();
    await expect(second).rejects.toThrow('The client was closed.');
  });

  it("fails with the server's code, reason and sentence", async () => {
    const { client, id, player, match } = await playing();
    await player.ask(`mutation { resign(matchId: "${id}") { id } }`);
    const error = await client.request(Act, { matchId: id, action: match.legalActions[0] }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RollbookError);
    expect(error).toMatchObject({ code: 'REFUSED', reason: 'MATCH_OVER', message: expect.stringMatching(/\.$/) });
  });

  it.each([
    ['a document that does not parse', () => createClient(node).request('{ me '), /Syntax Error/],
    [
      'two operations',
      () => createClient(node).request('query A { me { id } } query B { me { id } }'),
      /one operation/,
    ],
    ['an unknown field', () => createClient(node).request('{ you }'), /Cannot query field "you"/],
    ['an address with no scheme', async () => createClient({ url: 'localhost:4000' }), /such as http/],
  ])('says what is wrong with %s', async (_, attempt, sentence) => {
    await expect(attempt()).rejects.toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringMatching(sentence) });
  });

  it('takes the address and the token as people paste them', async () => {
    const { id, token } = await register(node);
    for (const ending of ['/', '/graphql', '/graphql/']) {
      expect((await createClient({ url: node.url + ending, token: `${token}\r\n` }).request(Me)).me.id).toBe(id);
    }
  });
});

describe('a subscription', () => {
  it('gives every event once and in order, though the connection keeps breaking', async () => {
    const { client, route, player, id } = await playing();
    const heard = listen(client, MatchUpdated, { id, after: 0 });
    for (let cuts = 0; cuts < 4; cuts++) {
      const before = heard.results.length;
      await playOnce(player, id);
      await until(() => heard.results.length > before);
      route.cut();
      await playOnce(player, id);
    }
    await expectAllAfter(0, heard, player, id);
  });

  it('resumes a document that has no cursor, also before its first update, and adds nothing to its results', async () => {
    const { client, route, player, id, match } = await playing();
    const heard = listen(client, `subscription { news: matchUpdated(id: "${id}") { events { version } } }`, {});
    await until(() => client.status === 'connected');
    route.down = true;
    route.cut();
    await playOnce(player, id);
    route.down = false;
    await expectAllAfter(match.version, heard, player, id);
    expect(Object.keys(heard.results[0].news)).toEqual(['events']);
  });

  it('goes on from a cursor that the caller names', async () => {
    const { client, route, player, id } = await playing();
    const document =
      'subscription ($id: ID!, $from: Int) { matchUpdated(id: $id, after: $from) { events { version } } }';
    const resume = ({ matchUpdated }) => ({ from: matchUpdated.events.at(-1).version });
    const heard = listen(client, document, { id, from: 0 }, { resume });
    await expectAllAfter(0, heard, player, id);
    route.cut();
    await playOnce(player, id);
    await expectAllAfter(0, heard, player, id);
  });

  it('notices a connection that has gone silent, and tells of each status', async () => {
    const { client, route, player, id } = await playing({ timeoutMs: 1000 });
    const statuses = [];
    client.onStatus((status) => statuses.push(status));
    const heard = listen(client, MatchUpdated, { id, after: 0 });
    await expectAllAfter(0, heard, player, id);
    route.frozen = true;
    await playOnce(player, id);
    await until(() => client.status === 'reconnecting');
    route.frozen = false;
    await expectAllAfter(0, heard, player, id);
    await until(() => client.status === 'connected');
    heard.stop();
    expect(statuses[0]).toBe('connecting');
    expect(statuses.slice(-4)).toEqual(['connected', 'reconnecting', 'connected', 'idle']);
  });

  it('gives up a socket whose handshake gets no answer, and opens another', async () => {
    const { client, route, player, id } = await playing({ timeoutMs: 1000 });
    const { connections } = route;
    route.frozen = true;
    const heard = listen(client, MatchUpdated, { id, after: 0 });
    await until(() => route.connections > connections + 1);
    route.frozen = false;
    await expectAllAfter(0, heard, player, id);
  });

  it('says that it is reconnecting long before it gives a silent socket up, and keeps one that was only slow', async () => {
    const { client, route, player, id } = await playing({ timeoutMs: 600_000 });
    await expectAllAfter(0, listen(client, MatchUpdated, { id, after: 0 }), player, id);
    const { connections } = route;
    route.stall();
    await until(() => client.status === 'reconnecting');
    route.resume();
    await until(() => client.status === 'connected');
    expect(route.connections).toBe(connections);
  });

  it('goes on as the new caller when the token changes', async () => {
    const { client, player, id } = await playing();
    const heard = listen(client, MatchUpdated, { id, after: 0 });
    await expectAllAfter(0, heard, player, id);
    client.setToken(null);
    await playOnce(player, id);
    await expectAllAfter(0, heard, player, id);
    expect([heard.results[0], heard.results.at(-1)].map(({ matchUpdated }) => matchUpdated.match.seat)).toEqual([
      0,
      null,
    ]);
    expect((await client.request(GetMatch, { id })).match.seat).toBeNull();
  });

  it('lives on when another on its socket is refused', async () => {
    const { client, player, id } = await playing();
    let completed = false;
    const heard = listen(client, MatchUpdated, { id, after: 0 }, { complete: () => (completed = true) });
    await until(() => heard.results.length > 0);
    const refused = listen(client, MatchUpdated, { id: 'none', after: 0 });
    await until(() => refused.errors.length > 0);
    // A socket that is thought to be unused lingers and is closed. This one falls out of use later, so it goes later.
    const later = await connected();
    listen(later.client, MatchUpdated, { id: 'none', after: 0 });
    await until(() => later.route.closed > 0);

    expect(completed).toBe(false);
    const { version } = await playOnce(player, id);
    await until(() => heard.results.at(-1).matchUpdated.match.version === version);
  });

  it('ends with an error that reconnecting cannot mend', async () => {
    const { client, player, id } = await playing();
    const [lost, heard] = [
      listen(client, MatchUpdated, { id: 'none' }),
      listen(client, MatchUpdated, { id, after: 0 }),
    ];
    await until(() => lost.errors.length > 0 && heard.results.length > 0);
    await player.ask('mutation { logOut }');
    await until(() => heard.errors.length > 0);
    expect([...lost.errors, ...heard.errors].map(({ code }) => code)).toEqual(['NOT_FOUND', 'UNAUTHENTICATED']);
    expect(client.status).toBe('idle');
  });
});

describeWith(['Chromium'], 'in a browser', () => {
  it('the client requests, and resumes a subscription', async () => {
    const { route, player, id } = await playing();
    const bundling = { entryPoints: [`${__dirname}/index.ts`], bundle: true, globalName: 'rollbook', write: false };
    const { outputFiles } = await build({ ...bundling, platform: 'browser' });
    const browser = await chromium.launch({ executablePath: process.env.TEST_CHROMIUM });
    afterThisFile(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${route.url}/healthz`);
    await page.evaluate(`${outputFiles[0].text}; window.rollbook = rollbook; undefined`);

    const { me } = await page.evaluate(`{
      const client = rollbook.createClient({ url: location.origin, token: '${player.token}' });
      window.versions = [];
      client.subscribe(rollbook.MatchUpdated, { id: '${id}', after: 0 }, {
        next: ({ matchUpdated }) => versions.push(...matchUpdated.events.map(({ version }) => version)),
      });
      client.request(rollbook.Me);
    }`);
    await until(() => page.evaluate('versions.length > 0'));
    route.cut();
    const { version } = await playOnce(player, id);

    await until(() => page.evaluate(`versions.includes(${version})`));
    expect(await page.evaluate('versions')).toEqual((await eventsOf(player, id)).map((event) => event.version));
    expect(me.id).toBe(player.id);
  });
});
