import { describeWith, errorOf, eventsOf, gather, ownPostgres, ownRedis, playOn, playOnce } from '@rollbook/harness';
import {
  fetchMetrics,
  playAsGuest,
  queryOnce,
  registerMany,
  RESIGN,
  spawnNode,
  startMatch,
  stranger,
  until,
} from '@rollbook/harness';
import pg from 'pg';
import { range } from 'rollbook/engine';
import { metric, nextMove, openSocket, statusOf, times, VERSIONS } from './nodes.fixture';

const LOBBIES = '{ lobbies { nodes { id } } }';

// Starting a process costs more than most tests here, so they share one, which must come through them all.
describeWith(["PostgreSQL's programs", "Redis's program"], 'a node', () => {
  let database, redis, node, players;
  const query = (text, values?) => queryOnce(database.url, text, values);
  beforeAll(async () => {
    [database, redis] = await Promise.all([ownPostgres(), ownRedis()]);
    node = await spawnNode({
      DATABASE_URL: database.url,
      REDIS_URL: redis.url,
      ROLLBOOK_RATE_LIMITS: 'on',
    });
    players = await registerMany(node, 2);
  });

  const jobsRun = (node) => metric(node, 'rollbook_timers_run_total\\{route="job"\\}');

  /** A bot moves only when its timer is run. */
  async function letABotMove(player) {
    const { id } = await startMatch([player], { game: 'shelfie', bots: 1, turnSeconds: 3600 });
    await playOn([player], id, ({ toAct }) => toAct.includes(0));
    await playOnce(player, id);
    await playOn([player], id, ({ toAct }) => toAct.includes(0));
    await player.ask(RESIGN, { id });
  }

  /** The sweep stands in until the queue is back. */
  const untilAJobRuns = (player, before) =>
    until(() => letABotMove(player).then(async () => (await jobsRun(player)) > before));

  describe('whose subscribers', () => {
    let id;
    beforeAll(async () => ({ id } = await startMatch(players)));

    async function listen(fields) {
      const socket = await openSocket(node);
      const query = `subscription { matchUpdated(id: "${id}", after: 0) { ${fields} } }`;
      socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
      return socket;
    }

    it('drop, 500 at once, keeps nothing of them', async () => {
      const before = await metric(node, 'rollbook_log_listeners');
      const sockets = [];
      for (let round = 0; round < 10; round++) sockets.push(...(await times(50, () => listen('events { version }'))));
      await until(async () => (await metric(node, 'rollbook_log_listeners')) === before + 500);
      await playOnce(players[0], id);

      for (const socket of sockets) socket.terminate();
      await until(async () => (await metric(node, 'rollbook_log_listeners')) === before);
      await until(async () => (await metric(node, 'rollbook_sockets')) === 0);
    });

    it('stop reading does not write to them without end, and later gives them every event', async () => {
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

  it('with Redis down lets play go on, and its sweep runs the timers', async () => {
    await redis.stop('SIGKILL');
    const jobsBefore = await jobsRun(node);
    await letABotMove(players[0]);
    expect(await jobsRun(node)).toBe(jobsBefore);

    await redis.start();
    await untilAJobRuns(players[0], jobsBefore);
  });

  it.each([
    ['down', () => database.stop('SIGQUIT'), () => database.start()],
    ['frozen', () => database.freeze(), () => database.thaw()],
  ])(
    'with PostgreSQL %s answers UNAVAILABLE, and recovers by itself with its subscriptions',
    async (how, fail, mend) => {
      const { id, version } = await startMatch(players);
      const heard = players[1].subscribe(VERSIONS, { id, after: version - 1 });
      await until(() => heard.values.length > 0);
      const move = await nextMove(players, id);

      await fail();
      try {
        // First as the database fails, and then once the node knows.
        for (let round = 0; round < 2; round++) {
          const answers = await Promise.all([
            move.send(how).catch(({ code }) => code),
            stranger(node)
              .fail(LOBBIES)
              .then(({ code }) => code),
            players[1].sendOverSocket(LOBBIES).then((answer) => errorOf(answer).code),
            ...['healthz', 'readyz'].map((route) => statusOf(node, route)),
            fetchMetrics(node).then(({ status }) => status),
          ]);
          expect(answers).toEqual(['UNAVAILABLE', 'UNAVAILABLE', 'UNAVAILABLE', 200, 503, 200]);
        }
      } finally {
        await mend();
      }

      await until(async () => (await statusOf(node, 'readyz')) === 200);
      const after = await move.send(how);
      await until(() => heard.values.at(-1).events.at(-1).version === after.version);
      const events = await eventsOf(players[1], id, 'version data');
      expect(heard.values.flatMap((update) => update.events)).toEqual(events.slice(version - 1));
      expect(
        await query(`select from events where stream = $1 and cause -> 'command' ->> 'type' = 'Act'`, [`match-${id}`]),
      ).toHaveLength(1);
      expect(node.output.stderr).not.toMatch(/"level":"error"/);
    },
  );

  it('under overload refuses what is past its bounds, stores all that it took, and then serves as before', async () => {
    const [FOR_ONE_STREAM, FOR_THE_NODE, FOR_ONE_SOCKET] = [1000, 5000, 100];
    const hosts = await times(6, () => playAsGuest(node));
    const lobbies = await Promise.all(hosts.map((host) => gather([host])));
    const READY = `mutation ($id: ID!, $commandId: ID, $entropy: String) {
      setReady(lobbyId: $id, ready: true, entropy: $entropy, commandId: $commandId) { id } }`;
    const [accepted, refusals, sockets] = [[], [], []];
    let sent = 0;
    // A socket sends each of ten commands ten times, as a client does that gets no answer. Each copy waits in the queues.
    const COPIES = 10;
    const commandOf = (number) => `flood ${Math.floor(number / COPIES)}`;
    const flood = (table, count) =>
      times(count / FOR_ONE_SOCKET, async () => {
        const socket = await openSocket(node, hosts[table].token);
        sockets.push(socket);
        socket.on('message', (message) => {
          const { id, type, payload } = JSON.parse(message);
          if (type === 'complete') return;
          const errors = type === 'error' ? payload : payload.errors;
          if (errors) refusals.push(errorOf({ errors }));
          else accepted.push(commandOf(Number(id)));
        });
        for (let left = FOR_ONE_SOCKET; left > 0; left--) {
          const [id, commandId] = [String(sent), commandOf(sent++)];
          const variables = { id: lobbies[table].id, commandId, entropy: commandId };
          socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query: READY, variables } }));
        }
      });

    // While this holds the head of the log nothing commits, so the queues fill at any speed.
    const blocker = new pg.Client(database.url);
    await blocker.connect();
    try {
      await blocker.query('begin; select from head for update');
      await flood(0, FOR_ONE_STREAM + 100);
      await until(() => refusals.length >= 100);
      for (let table = 1; table < hosts.length; table++) await flood(table, 900);
      await until(() => refusals.length >= sent - FOR_THE_NODE);
      expect(accepted).toEqual([]);
      expect(await statusOf(node, 'healthz')).toBe(200);
    } finally {
      await blocker.end();
    }
    const answered = () => accepted.length + refusals.length;
    for (let before; (before = answered()) < sent;) await until(() => answered() > before);
    for (const socket of sockets) socket.terminate();

    expect([...new Set(refusals.map(({ code }) => code))]).toEqual(['UNAVAILABLE']);
    expect(refusals.map(({ message }) => message.split('.')[0])).toEqual(
      expect.arrayContaining(['Too many commands are waiting here', 'The server is overloaded']),
    );
    expect(accepted.length).toBeGreaterThanOrEqual(FOR_ONE_STREAM);
    const changes = await query(`select from events where type = 'ReadinessChanged' and stream = any($1)`, [
      lobbies.map(({ id }) => `lobby-${id}`),
    ]);
    const receipts = await query(
      `select distinct id from unnest($1::text[]) id, unnest($2::text[]) account
      where exists (select from receipts where key = receipt_key(account, id))`,
      [range(sent / COPIES).map((index) => commandOf(index * COPIES)), hosts.map(({ id }) => id)],
    );
    expect(new Set(receipts.map(({ id }) => id))).toEqual(new Set(accepted));
    expect(changes).toHaveLength(receipts.length);

    const { id, version } = await startMatch(players);
    expect((await playOnce(players[0], id)).version).toBeGreaterThan(version);
    await until(async () => (await stranger(node).send(LOBBIES)).errors === undefined);
    expect(node.output.stderr).not.toMatch(/"level":"error"/);
  });

  // These two mostly wait, and share nothing.
  it.concurrent('stops cleanly when Redis has been down for longer than BullMQ waits for a job', async () => {
    const printed = node.output.stderr.length;
    await redis.stop('SIGKILL');
    await until(() => node.output.stderr.includes('reconnects to Redis', printed));

    const { code, stderr } = await node.kill('SIGTERM');
    expect(code).toBe(0);
    expect(stderr.split('\n').filter((line) => line && !line.startsWith('{"level"'))).toEqual([]);
  });

  it.concurrent(
    'that keeps its jobs in PostgreSQL outlives a freeze of it, and stops cleanly in the next',
    async () => {
      const database = await ownPostgres();
      const node = await spawnNode({ DATABASE_URL: database.url });
      const player = await playAsGuest(node);
      const untilReady = (status) => until(async () => (await statusOf(node, 'readyz')) === status);
      await database.freeze();
      await untilReady(503).finally(() => database.thaw());
      await untilReady(200);
      await untilAJobRuns(player, await jobsRun(node));

      await database.freeze();
      const { code } = await untilReady(503)
        .then(() => node.kill('SIGTERM'))
        .finally(() => database.thaw());
      expect(code).toBe(0);
    },
  );
});
