import { spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { ACT, CREATE_LOBBY, describeWith, eventsOf, gather, JOIN, logIn, ownPostgres, playOn } from '@rollbook/harness';
import {
  postgresAndRedis,
  queryOnce,
  readLobby,
  readMatch,
  playAsGuest,
  registerMany,
  RESIGN,
} from '@rollbook/harness';
import { runRollbook, SET_READY, spawnNode, startMatch, until } from '@rollbook/harness';
import { findPostgresProgram } from '@rollbook/services';
import fc from 'fast-check';
import pg from 'pg';
import { nextMove, playUntilCutOff, START_ALONE, times, VERSIONS } from './nodes.fixture';

const TABLES = 8;
const ABORT = 'mutation ($id: ID!) { abortMatch(matchId: $id, reason: "Enough.") { id } }';

// Starting a process costs more than any test here, so they share four, and use them up in order.
describeWith([...postgresAndRedis.needs, "PostgreSQL's programs"], 'nodes on one store', () => {
  let env, nodes, credentials, players;
  const query = (text, values?) => queryOnce(env.DATABASE_URL, text, values);
  const passwordsShown = () => nodes.flatMap(({ output }) => /password +(\S+)/.exec(output.stdout)?.[1] ?? []);
  const seatPairs = (nodeOf) =>
    times(TABLES, async (table) => {
      const pair = [0, 1].map((seat) => players[2 * table + seat].at(nodeOf(table, seat)));
      return { ...(await startMatch(pair)), players: pair };
    });

  beforeAll(async () => {
    env = { ...(await postgresAndRedis.create()), ROLLBOOK_ADMIN_EMAIL: '', ROLLBOOK_ADMIN_PASSWORD: '' };
    // Every other one keeps its jobs in PostgreSQL, so that each fault meets both queues.
    nodes = await times(4, (index) => spawnNode(index % 2 === 0 ? env : { ...env, REDIS_URL: '' }));
    credentials = { email: 'admin@localhost', password: passwordsShown()[0] };
    players = await times(50, (index) => playAsGuest(nodes[index % 2]));
  });

  it('set an empty database up once when four start together', async () => {
    expect(passwordsShown()).toHaveLength(1);
    for (const node of nodes) await logIn(node, credentials);
    expect(await query(`select count(*)::int from events where type = 'AccountRegistered'`)).toEqual([
      { count: players.length + 1 },
    ]);
    for (const { output } of nodes) expect(output.stderr).not.toMatch(/"(warn|error)"/);
  });

  it('on SIGTERM answer the commands that they have taken, and store no other', async () => {
    const tables = await seatPairs(() => nodes[3]);
    const { acknowledged, cutOff } = await playUntilCutOff(tables);
    expect(await nodes[3].kill('SIGTERM')).toMatchObject({
      code: 0,
      stderr: expect.not.stringMatching(/"(warn|error)"/),
    });
    await cutOff;

    const stored = await Promise.all(tables.map(({ id }) => readMatch(players[0], id)));
    expect(stored.map(({ version }) => version)).toEqual(acknowledged);
  });

  it('lose no acknowledged move when one is killed under load, which showed no move that is not stored', async () => {
    const [survivor, , doomed] = nodes;
    const tables = await seatPairs(() => doomed);
    const heard = tables.map(({ players, id }) =>
      [doomed, survivor].map((node) => players[0].at(node).subscribe(VERSIONS, { id, after: 0 })),
    );
    await until(() => heard.flat().every(({ values }) => values.length > 0));
    const { acknowledged, cutOff } = await playUntilCutOff(tables);
    await doomed.kill('SIGKILL');
    expect((await cutOff).filter(({ status }) => status === 'rejected').length).toBeGreaterThan(TABLES / 2);

    for (const [table, { players, id }] of tables.entries()) {
      const stored = await eventsOf(players[0].at(survivor), id, 'version data');
      const [fromDoomed, fromSurvivor] = heard[table].map(
        ({ values }) =>
          () =>
            values.flatMap(({ events }) => events),
      );
      expect(stored.length).toBeGreaterThanOrEqual(acknowledged[table]);
      expect(fromDoomed()).toEqual(stored.slice(0, fromDoomed().length));
      await until(() => fromSurvivor().length >= stored.length);
      expect(fromSurvivor().slice(0, stored.length)).toEqual(stored);
    }
    const [{ players, id }] = tables;
    const moved = players.map((player) => player.at(survivor));
    await playOn(moved, id, ({ version }) => version > acknowledged[0] + 10);
    await moved[0].ask(RESIGN, { id });
    expect(verifyRecord(catalog, (await readMatch(moved[0], id, 'record')).record).match.status).toBe('FINISHED');
  });

  it('store random matches of every game, with refused moves mixed in, that all verify', async () => {
    const admin = await logIn(nodes[0], credentials);
    let refusals = 0;
    await times(catalog.length, async (table) => {
      const { id: game } = catalog[table];
      const pair = players.slice(20 + 2 * table, 22 + 2 * table);
      const { id } = await (START_ALONE[game]?.(pair[0]) ?? startMatch(pair, { game }));
      const seated = START_ALONE[game] ? [pair[0], pair[0].at(nodes[1])] : pair;
      const offered = [];
      let stored = 0;
      for (const [turn, pick] of fc.sample(fc.nat(), { seed: table, numRuns: 40 }).entries()) {
        const player = seated[turn % 2];
        const { legalActions } = await readMatch(player, id, 'legalActions');
        offered.push(...legalActions);
        const choices = pick % 3 > 0 && legalActions.length > 0 ? legalActions : offered;
        if (choices.length === 0) continue;
        const { errors } = await player.send(ACT, { id, action: choices[(pick >> 2) % choices.length] });
        expect([undefined, 'REFUSED']).toContain(errors?.[0].extensions.code);
        if (errors) refusals++;
        else stored++;
      }
      // It may be over already, and a character cannot retire in the middle of a run.
      await pair[0].send(RESIGN, { id });
      if ((await readMatch(pair[0], id)).status === 'ACTIVE') await admin.ask(ABORT, { id });

      const { record, version } = await readMatch(pair[0], id, 'record version');
      expect(verifyRecord(catalog, record).match.version).toBe(version);
      expect(stored).toBeGreaterThan(0);
    });
    expect(refusals).toBeGreaterThan(10);
  });

  it('give the last seat to one of 20 who race for it', async () => {
    const { id } = await gather([players[20]], { seats: 2 });
    const answers = await times(20, (index) => players[index].send(JOIN, { id }));

    expect(answers.map(({ errors }) => errors?.[0].extensions.reason).sort()).toEqual([
      ...Array(19).fill('LOBBY_FULL'),
      undefined,
    ]);
    const winner = players[answers.findIndex(({ errors }) => !errors)];
    expect((await readLobby(winner, id)).seats.map(({ account }) => account.id)).toEqual([players[20].id, winner.id]);
  });

  it('take both of two players who ready up at once, and start one match', async () => {
    await times(10, async (table) => {
      const pair = players.slice(2 * table, 2 * table + 2);
      const { id } = await gather(pair);
      const answers = await Promise.all(pair.map((player) => player.ask(SET_READY, { id })));

      expect(answers.filter(({ match }) => match)).toHaveLength(1);
      expect(
        await query(`select count(*)::int from events where type = 'MatchStarted' and data ->> 'lobby' = $1`, [id]),
      ).toEqual([{ count: 1 }]);
    });
  });

  it('roll once for one attack that is sent to both under one command id', async () => {
    const pair = players.slice(0, 2);
    const { id } = await startMatch(pair);
    let attacker, action;
    await playOn(pair, id, ({ version }) => version > 20);
    await until(async () => {
      attacker = pair[(await readMatch(pair[0], id)).toAct[0]];
      action = (await readMatch(attacker, id, 'suggestedAction')).suggestedAction;
      return action.type === 'Attack' || !(await attacker.ask(ACT, { id, action }));
    });
    const battles = async () => (await eventsOf(attacker, id)).filter(({ type }) => type === 'BattleFought').length;
    const before = await battles();

    const answers = await times(8, (index) =>
      attacker.at(nodes[index % 2]).ask(ACT, { id, action, commandId: 'attack' }),
    );
    expect(answers).toEqual(Array(8).fill(answers[0]));
    expect(await battles()).toBe(before + 1);
  });

  it('keep read models equal to a rebuild, with 50 writers and an unrelated transaction left open', async () => {
    const bystander = new pg.Client(env.DATABASE_URL);
    await bystander.connect();
    try {
      await bystander.query('begin; create temp table unrelated as select pg_current_xact_id()');
      await times(25, async (table) => {
        const pair = players.slice(2 * table, 2 * table + 2);
        await Promise.all(pair.map((player) => player.ask(CREATE_LOBBY)));
        const {
          id,
          lobby,
          version: started,
        } = await startMatch(pair, {
          game: ['conquest', 'shelfie'][table % 2],
          rated: table % 3 === 0,
        });
        await playOn(pair, id, ({ version }) => version > started || table % 3 === 0);
        if (table % 4 > 0) {
          await pair[1].ask(RESIGN, { id });
          await until(async () => (await readLobby(pair[0], lobby)).status === 'OPEN');
        }
      });
      await until(async () => {
        const behind = await query('select from projections p, head h where p.position < h.position');
        return behind.length === 0;
      });

      const { code, stdout } = await runRollbook(['check'], { env: { ...env, ROLLBOOK_BOT_DELAY_MS: '0' } }).ended;
      expect([code, stdout]).toEqual([
        0,
        expect.stringMatching(/^ok +read models equal a rebuild \(\d+ projections\)\nok/m),
      ]);
      expect((await query('select from matches')).length).toBeGreaterThanOrEqual(25);
      const [{ count, last }] = await query('select count(*), max(position) as last from events');
      expect(count).toBe(last);
    } finally {
      await bystander.end();
    }
  });

  it('refuse a banned player’s next command, and close its subscriptions, on the other node', async () => {
    const [banned, rival] = [players[49], players[48]];
    const { id } = await startMatch([banned, rival]);
    const heard = banned.subscribe(VERSIONS, { id, after: 0 });
    await until(() => heard.values.length > 0);

    const admin = await logIn(nodes[0], credentials);
    await admin.ask(`mutation { banAccount(accountId: "${banned.id}", reason: "Rude.") { id } }`);
    expect(await banned.fail(RESIGN, { id })).toEqual({
      code: 'FORBIDDEN',
      reason: 'BANNED',
      message: 'This account is banned: Rude.',
    });
    await until(() => banned.closes.includes(4403));
  });

  it('refuse a muted player’s next message on the other node, and take it once the mute is lifted', async () => {
    const [muted, admin] = [players[47].at(nodes[1]), await logIn(nodes[0], credentials)];
    const { lobby } = await startMatch([muted, players[48]]);
    const say = `mutation { sendMessage(lobbyId: "${lobby}", text: "Hello") { number } }`;
    const mute = `muteAccount(accountId: "${muted.id}", until: "2999-01-01T00:00:00Z", reason: "Rude.")`;
    // The second round finds the mute's stream in the other node's cache.
    for (const number of [1, 2]) {
      await admin.ask(`mutation { ${mute} { id } }`);
      expect((await muted.fail(say)).reason).toBe('MUTED');
      await admin.ask(`mutation { liftMute(accountId: "${muted.id}") { id } }`);
      expect(await muted.ask(say)).toEqual({ number });
    }
  });

  it('live on when all their connections are ended under load, and apply a retried command once', async () => {
    const tables = await seatPairs((_, seat) => nodes[seat]);
    const heard = tables.map(({ players, id }) => players[1].subscribe(VERSIONS, { id, after: 0 }));
    // One that is still being opened would be refused, and only an open one is resumed by the node.
    await until(() => heard.every(({ values }) => values.length > 0));
    const patiently = (work) =>
      until(() => work().catch((error) => (error.code === 'UNAVAILABLE' ? null : Promise.reject(error))));
    const [ROUNDS, MOVES] = [5, 2];
    let terminated = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const firstMove = new EventEmitter();
      const playing = tables.map(async ({ players, id }) => {
        for (let played = 0; played < MOVES; played++) {
          const move = await patiently(() => nextMove(players, id));
          await patiently(() => move.send(`move ${round} ${played}`));
          firstMove.emit('made');
        }
      });
      const ending = once(firstMove, 'made').then(() =>
        query(`select pg_terminate_backend(pid) from pg_stat_activity
          where datname = current_database() and pid <> pg_backend_pid()`),
      );
      const [backends] = await Promise.all([ending, ...playing]);
      terminated += backends.length;
    }

    expect(terminated).toBeGreaterThan(2 * ROUNDS);
    expect(nodes.slice(0, 2).map(({ child }) => child.exitCode)).toEqual([null, null]);
    const actions = await query(
      `select count(*)::int from events where cause -> 'command' ->> 'type' = 'Act' and stream = any($1) group by stream`,
      [tables.map(({ id }) => `match-${id}`)],
    );
    expect(actions).toEqual(Array(TABLES).fill({ count: ROUNDS * MOVES }));
    for (const [table, { players, id }] of tables.entries()) {
      const stored = await patiently(() => eventsOf(players[1], id, 'version data'));
      await until(
        () => heard[table].errors.length > 0 || heard[table].values.at(-1)?.events.at(-1).version === stored.length,
      );
      expect(heard[table].values.flatMap(({ events }) => events)).toEqual(stored);
    }
  });

  it('may be dumped in the middle of a match and restored to a new cluster, where play goes on', async () => {
    const [database, players] = await Promise.all([ownPostgres(), registerMany(nodes[0], 2)]);
    const { id } = await startMatch(players, { game: 'shelfie' });
    const { version } = await playOn(players, id, (match) => match.version > 10);

    const run = (program, args, input?) => {
      const { status, stdout, stderr } = spawnSync(findPostgresProgram(program), args, { input, maxBuffer: 1 << 28 });
      expect([status, `${stderr}`]).toEqual([0, '']);
      return stdout;
    };
    const elsewhere = { DATABASE_URL: database.url };
    run(
      'pg_restore',
      ['--no-owner', '--dbname', elsewhere.DATABASE_URL],
      run('pg_dump', ['--format=custom', env.DATABASE_URL]),
    );
    await Promise.all(nodes.map((node) => node.kill('SIGKILL')));

    const restored = await spawnNode(elsewhere);
    const back = players.map((player) => player.at(restored));
    const heard = back[0].subscribe(VERSIONS, { id, after: version });
    await playOn(back, id, (match) => match.version > version + 10);
    const end = await back[0].ask(RESIGN, { id });
    await until(() => heard.values.at(-1)?.events.at(-1).version === end.version);
    expect(heard.values.flatMap(({ events }) => events)).toHaveLength(end.version - version);
    expect((await back[0].ask('{ me { matches(status: FINISHED) { nodes { id } } } }')).matches.nodes).toEqual([
      { id },
    ]);
  });
});
