import { once } from 'node:events';
import {
  describeWith,
  eventsOf,
  ownPostgres,
  ownRedis,
  playOn,
  playOnce,
  postgres,
  readMatch,
} from '@rollbook/harness';
import { registerMany, spawnNode, startMatch, stranger, until } from '@rollbook/harness';
import WebSocket from 'ws';
import { nextMove, times, VERSIONS } from './cluster.fixture';

const metric = async ({ url }, name) =>
  Number(new RegExp(`^${name} (.*)$`, 'm').exec(await (await fetch(`${url}/metrics`)).text())[1]);
const statusOf = async ({ url }, route) => (await fetch(`${url}/${route}`)).status;

describeWith(["PostgreSQL's programs", "Redis's program"], 'a node', () => {
  let database, redis, node, players;
  beforeAll(async () => {
    [database, redis] = await Promise.all([ownPostgres(), ownRedis()]);
    node = await spawnNode({ DATABASE_URL: database.url, REDIS_URL: redis.url, ROLLBOOK_RATE_LIMITS: 'on' });
    players = await registerMany(node, 2);
  });

  it('with Redis down lets play go on, and its sweep fires the timeouts', async () => {
    await redis.stop('SIGKILL');
    const { id } = await startMatch(players, { turnSeconds: 1, onAbandon: 'ABORT' });
    const played = await startMatch(players, { game: 'shelfie' });
    expect((await playOn(players, played.id, ({ version }) => version > 20)).version).toBeGreaterThan(20);
    await until(async () => (await eventsOf(players[0], id)).some(({ type }) => type === 'TurnTimedOut'));
    expect(await metric(node, 'rollbook_timers_run_total\\{route="job"\\}')).toBe(0);

    await redis.start();
    await until(async () => {
      await startMatch(players, { turnSeconds: 1, onAbandon: 'ABORT' }).then(({ id }) =>
        until(async () => (await readMatch(players[0], id)).version > 6),
      );
      return (await metric(node, 'rollbook_timers_run_total\\{route="job"\\}')) > 0;
    });
  });

  it('with PostgreSQL down answers UNAVAILABLE, and recovers by itself with its subscriptions', async () => {
    const { id, version } = await startMatch(players);
    const heard = players[1].subscribe(VERSIONS, { id, after: version - 1 });
    await until(() => heard.values.length > 0);
    const move = await nextMove(players, id);

    await database.stop('SIGQUIT');
    await expect(move.send('during')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect((await stranger(node).fail('{ lobbies { nodes { id } } }')).code).toBe('UNAVAILABLE');
    expect(await Promise.all(['healthz', 'readyz', 'metrics'].map((route) => statusOf(node, route)))).toEqual([
      200, 503, 200,
    ]);

    await database.start();
    await until(async () => (await statusOf(node, 'readyz')) === 200);
    const after = await move.send('during');
    await until(() => heard.values.at(-1).events.at(-1).version === after.version);
    expect(node.output.stderr).not.toMatch(/"level":"error"/);
  });

  it('on SIGTERM answers the commands that it has taken, and stores no other', async () => {
    const tables = await times(8, () => startMatch(players));
    const acknowledged = tables.map(({ version }) => version);
    let moves = 0;
    const playing = Promise.allSettled(
      tables.map(async ({ id }, table) => {
        for (let move; (move = await nextMove(players, id)); moves++) acknowledged[table] = (await move.send()).version;
      }),
    );
    await until(() => moves > 60);
    expect((await node.kill('SIGTERM')).code).toBe(0);
    await playing;

    node = await spawnNode(node.env);
    expect(await times(8, async (table) => (await readMatch(stranger(node), tables[table].id)).version)).toEqual(
      acknowledged,
    );
  });
});

describeWith(postgres.needs, 'subscribers', () => {
  let node, players, id;
  beforeAll(async () => {
    node = await spawnNode(await postgres.create());
    players = await registerMany(node, 2);
    ({ id } = await startMatch(players));
  });

  async function listen(fields) {
    const socket = new WebSocket(`${node.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init' }));
    await once(socket, 'message');
    const query = `subscription { matchUpdated(id: "${id}", after: 0) { ${fields} } }`;
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
    return socket;
  }

  it('leave nothing behind when 500 of them drop', async () => {
    const before = await metric(node, 'rollbook_log_listeners');
    const sockets = [];
    for (let round = 0; round < 10; round++) sockets.push(...(await times(50, () => listen('events { version }'))));
    await until(async () => (await metric(node, 'rollbook_log_listeners')) === before + 500);
    await playOnce(players[0], id);

    for (const socket of sockets) socket.terminate();
    await until(async () => (await metric(node, 'rollbook_log_listeners')) === before);
    await until(async () => (await metric(node, 'rollbook_sockets')) === 0);
  });

  it('that stop reading are not written to without end, and later get every event', async () => {
    // Each update is about half a megabyte, so the system's buffers are full after a few.
    const copies = Array.from({ length: 90 }, (_, index) => `c${index}: game { rules actionSchema }`).join(' ');
    const socket = await listen(`events { version } match { ${copies} }`);
    const updates = [];
    socket.on('message', (message) =>
      updates.push(JSON.parse(message).payload.data.matchUpdated.events.map(({ version }) => version)),
    );
    await until(() => updates.length > 0);
    socket.pause();

    let actions = 0;
    const { version } = await playOn(players, id, () => actions++ >= 80);
    socket.resume();
    await until(() => updates.at(-1).at(-1) === version);
    socket.terminate();

    expect(updates.flat()).toEqual(Array.from({ length: version }, (_, index) => index + 1));
    expect(updates.length).toBeLessThan(actions / 2);
  });
});
