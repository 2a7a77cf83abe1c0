import { spawnSync } from 'node:child_process';
import { catalog } from '@rollbook/catalog';
import { verifyRecord } from '@rollbook/engine';
import {
  describeWith,
  eventsOf,
  logIn,
  playOn,
  postgres,
  postgresAndRedis,
  readMatch,
  register,
} from '@rollbook/harness';
import { ownPostgres, spawnNode, startMatch, until } from '@rollbook/harness';
import { findPostgresProgram } from '@rollbook/services';
import { nextMove, startCluster, times, VERSIONS } from './cluster.fixture';

const TABLES = 8;

async function seatPairs(nodeOf) {
  return times(TABLES, async (table) => {
    const players = await times(2, (seat) => register(nodeOf(table, seat)));
    return { players, id: (await startMatch(players)).id };
  });
}

describeWith(postgresAndRedis.needs, 'a node that is killed under load', () => {
  it('loses no acknowledged move, and showed no move that it lost', async () => {
    const { nodes } = await startCluster(postgresAndRedis, 2);
    const [doomed, survivor] = nodes;
    const tables = await seatPairs(() => doomed);
    const heard = tables.map(({ players, id }) =>
      nodes.map((node) => players[0].at(node).subscribe(VERSIONS, { id, after: 0 })),
    );
    const acknowledged = tables.map(() => 0);
    let moves = 0;

    const playing = tables.map(async ({ players, id }, table) => {
      for (let move; (move = await nextMove(players, id)); moves++) acknowledged[table] = (await move.send()).version;
    });
    const cutOff = Promise.allSettled(playing);
    await until(() => moves > 150);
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
    await playOn(moved, id);
    expect(verifyRecord(catalog, (await readMatch(moved[0], id, 'record')).record).match.status).toBe('FINISHED');
  });
});

describeWith(postgres.needs, 'PostgreSQL', () => {
  it('is set up once by four nodes that start together', async () => {
    const unset = { ROLLBOOK_ADMIN_EMAIL: '', ROLLBOOK_ADMIN_PASSWORD: '' };
    const { nodes, query } = await startCluster(postgres, 4, unset);

    const passwords = nodes.flatMap(({ output }) => /password +(\S+)/.exec(output.stdout)?.[1] ?? []);
    expect(passwords).toHaveLength(1);
    for (const node of nodes) await logIn(node, { email: 'admin@localhost', password: passwords[0] });
    expect(await query(`select count(*)::int from events where type = 'AccountRegistered'`)).toEqual([{ count: 1 }]);
    for (const node of nodes)
      expect(await node.kill('SIGTERM')).toMatchObject({
        code: 0,
        stderr: expect.not.stringMatching(/"(warn|error)"/),
      });
  });

  it('may end all our connections under load: the process lives, and a retried command applies once', async () => {
    const { nodes, query } = await startCluster(postgres, 2);
    const tables = await seatPairs((_, seat) => nodes[seat]);
    const heard = tables.map(({ players, id }) => players[1].subscribe(VERSIONS, { id, after: 0 }));
    const patiently = (work) =>
      until(() => work().catch((error) => (error.code === 'UNAVAILABLE' ? null : Promise.reject(error))));
    const MOVES = 30;
    let moves = 0;

    const playing = Promise.all(
      tables.map(async ({ players, id }) => {
        for (let played = 0; played < MOVES; played++, moves++) {
          const move = await patiently(() => nextMove(players, id));
          await patiently(() => move.send(`move ${played}`));
        }
      }),
    );
    let terminated = 0;
    for (const mark of [20, 60, 100, 140, 180]) {
      await Promise.race([playing, until(() => moves >= mark)]);
      const backends = await query(`select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()`);
      terminated += backends.length;
    }
    await playing;

    expect(terminated).toBeGreaterThan(20);
    expect(nodes.map(({ child }) => child.exitCode)).toEqual([null, null]);
    const actions = await query(
      `select count(*)::int from events where cause -> 'command' ->> 'type' = 'Act' group by stream`,
    );
    expect(actions).toEqual(Array(TABLES).fill({ count: MOVES }));
    for (const [table, { players, id }] of tables.entries()) {
      const stored = await patiently(() => eventsOf(players[1], id, 'version data'));
      await until(
        () => heard[table].errors.length > 0 || heard[table].values.at(-1).events.at(-1).version === stored.length,
      );
      expect(heard[table].values.flatMap(({ events }) => events)).toEqual(stored);
    }
  });
});

describeWith(["PostgreSQL's programs"], 'a database', () => {
  it('may be dumped in the middle of a match and restored to a new cluster, and play goes on', async () => {
    const { nodes, env } = await startCluster(postgres, 1);
    const players = await times(2, () => register(nodes[0]));
    const { id } = await startMatch(players, { game: 'shelfie' });
    const { version } = await playOn(players, id, (match) => match.version > 30);

    const run = (program, args, input?) => {
      const { status, stdout, stderr } = spawnSync(findPostgresProgram(program), args, { input, maxBuffer: 1 << 28 });
      expect([status, `${stderr}`]).toEqual([0, '']);
      return stdout;
    };
    const elsewhere = { DATABASE_URL: (await ownPostgres()).url };
    run(
      'pg_restore',
      ['--no-owner', '--dbname', elsewhere.DATABASE_URL],
      run('pg_dump', ['--format=custom', env.DATABASE_URL]),
    );
    await nodes[0].kill('SIGKILL');

    const restored = await spawnNode(elsewhere);
    const back = players.map((player) => player.at(restored));
    const heard = back[0].subscribe(VERSIONS, { id, after: version });
    const end = await playOn(back, id);
    await until(() => heard.values.at(-1)?.events.at(-1).version === end.version);
    expect(heard.values.flatMap(({ events }) => events)).toHaveLength(end.version - version);
    expect((await back[0].ask('{ me { matches(status: FINISHED) { nodes { id } } } }')).matches.nodes).toEqual([
      { id },
    ]);
  });
});
