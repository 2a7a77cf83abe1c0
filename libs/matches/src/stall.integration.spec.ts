import { ACT, describeWith, eventsOf, ownPostgres, queryOnce, readMatch, registerMany } from '@rollbook/harness';
import { startMatch, startNode, stayUpFor, until } from '@rollbook/harness';
import pg from 'pg';

const TURN_MS = 600_000;

describeWith(["PostgreSQL's programs"], 'while the database answers but cannot store moves', () => {
  let postgres, node, players;
  const query = (text) => queryOnce(postgres.url, text);
  const readiness = async () => (await fetch(`${node.url}/readyz`)).status;
  beforeAll(async () => {
    postgres = await ownPostgres();
    node = await startNode({ DATABASE_URL: postgres.url }, { statementLimitMs: 3000 });
    players = await registerMany(node, 2);
  });

  async function hold(statement) {
    const client = new pg.Client(postgres.url);
    await client.connect();
    await client.query(`begin; ${statement}`);
    return () => client.end();
  }

  async function fillTheDisk() {
    await query(`create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
      create trigger full_disk before insert on event_rows for each row execute function full_disk()`);
    return () => query('drop function full_disk cascade');
  }

  async function loseTheStandby() {
    const waitFor = (names) =>
      query(`alter system set synchronous_standby_names = '${names}'`).then(() => query('select pg_reload_conf()'));
    await waitFor('absent');
    await until(async () => (await query(`select from pg_stat_activity where wait_event = 'SyncRep'`)).length > 0);
    return () => waitFor('');
  }

  async function startWithAMove() {
    const { id, version } = await startMatch(players, { game: 'shelfie', turnSeconds: TURN_MS / 1000 });
    const player = players[(await readMatch(players[0], id)).toAct[0]];
    const { suggestedAction: action } = await readMatch(player, id, 'suggestedAction');
    return { id, version, move: () => player.send(ACT, { id, action }) };
  }

  it.each([
    ['the head of the log is locked', () => hold('select from head for update')],
    ['the log is locked against readers too', () => hold('lock events')],
    ['its disk is full', fillTheDisk],
  ])('as when %s, a move is refused, the node is not ready, and no turn is lost', async (_, stall) => {
    const { id, version, move } = await startWithAMove();
    const mend = await stall();
    try {
      expect((await move()).errors[0].extensions.code).toBe('UNAVAILABLE');
      await until(async () => (await readiness()) === 503);
      // Only the stall may count as an outage, and not this jump of the clock.
      await stayUpFor(TURN_MS, node);
    } finally {
      await mend();
    }

    const since = await until(async () => {
      const events = (await eventsOf(players[0], id, 'type at data')).slice(version);
      return events.length > 0 && events;
    });
    expect(since).toMatchObject([{ type: 'DeadlineExtended', data: { reason: 'OUTAGE' } }]);
    expect((await move()).errors).toBeUndefined();
    await until(async () => (await readiness()) === 200);
    expect(node.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  it('as when commits wait for a standby that is gone, a move is answered, and the node is not ready', async () => {
    const { move } = await startWithAMove();
    const mend = await loseTheStandby();
    try {
      expect((await move()).errors[0]).toMatchObject({ message: expect.stringMatching(/may still be stored/) });
      await until(async () => (await readiness()) === 503);
    } finally {
      await mend();
    }
    await until(async () => (await readiness()) === 200);
  });
});
