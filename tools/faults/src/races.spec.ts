import {
  CREATE_LOBBY,
  describeWith,
  eventsOf,
  gather,
  JOIN,
  logIn,
  playOn,
  postgres,
  readLobby,
} from '@rollbook/harness';
import { readMatch, register, RESIGN, runRollbook, SET_READY, startMatch, until, ACT } from '@rollbook/harness';
import pg from 'pg';
import { startCluster, times, VERSIONS } from './cluster.fixture';

describeWith(postgres.needs, 'two nodes on one PostgreSQL', () => {
  let cluster, players;
  beforeAll(async () => {
    cluster = await startCluster(postgres, 2);
    players = await times(50, (index) => register(cluster.nodes[index % 2]));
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
        await cluster.query(`select count(*)::int from events where type = 'MatchStarted' and data ->> 'lobby' = $1`, [
          id,
        ]),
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
      attacker.at(cluster.nodes[index % 2]).ask(ACT, { id, action, commandId: 'attack' }),
    );
    expect(answers).toEqual(Array(8).fill(answers[0]));
    expect(await battles()).toBe(before + 1);
  });

  it('keep read models equal to a rebuild, with 50 writers and an unrelated transaction left open', async () => {
    const bystander = new pg.Client(cluster.env.DATABASE_URL);
    await bystander.connect();
    try {
      await bystander.query('begin; create temp table unrelated as select pg_current_xact_id()');
      await times(25, async (table) => {
        const pair = players.slice(2 * table, 2 * table + 2);
        await Promise.all(pair.map((player) => player.ask(CREATE_LOBBY)));
        const { id, lobby } = await startMatch(pair, {
          game: ['conquest', 'shelfie'][table % 2],
          rated: table % 3 === 0,
        });
        await playOn(pair, id, ({ version }) => version > 15 || table % 3 === 0);
        if (table % 4 > 0) {
          await pair[1].ask(RESIGN, { id });
          await until(async () => (await readLobby(pair[0], lobby)).status === 'OPEN');
        }
      });
      await until(async () => {
        const behind = await cluster.query('select from projections p, head h where p.position < h.position');
        return behind.length === 0;
      });

      const { code, stdout } = await runRollbook(['check'], { env: { ...cluster.env, ROLLBOOK_BOT_DELAY_MS: '0' } })
        .ended;
      expect([code, stdout]).toEqual([
        0,
        expect.stringMatching(/^ok +read models equal a rebuild \(\d+ projections\)\nok/m),
      ]);
      expect((await cluster.query('select from matches')).length).toBeGreaterThanOrEqual(25);
      const [{ count, last }] = await cluster.query('select count(*), max(position) as last from events');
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

    const admin = await logIn(cluster.nodes[0]);
    await admin.ask(`mutation { banAccount(accountId: "${banned.id}", reason: "Rude.") { id } }`);
    expect(await banned.fail(RESIGN, { id })).toEqual({ code: 'FORBIDDEN', message: 'This account is banned: Rude.' });
    await until(() => banned.closes.includes(4403));
  });
});
