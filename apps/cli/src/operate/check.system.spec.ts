import { inLongTransaction } from '@rollbook/backup';
import { catalog } from '@rollbook/catalog';
import { describeWith, playOn, postgres, queryOnce, registerMany, RESIGN, runRollbook } from '@rollbook/harness';
import { startMatch, startNode, until, hosted } from '@rollbook/harness';
import { auditStore, layoutOf, readSettings } from '@rollbook/server';
import { sql } from 'kysely';

const UNLOCK = 'set local session_replication_role = replica';
const FIRST_BATTLE = `position = (select min(position) from events where type = 'conquest.BattleFought')`;

describeWith(postgres.needs, 'a check', () => {
  let games, layout, node, players, live, ended;
  const check = () => runRollbook(['check'], { env: node.env }).ended;
  const caughtUp = () => node.store.read(...node.store.projections.all);

  beforeAll(async () => {
    games = await Promise.all(catalog.map(hosted));
    layout = layoutOf({ settings: readSettings({ ROLLBOOK_BOT_DELAY_MS: '0' }), games });
    node = await startNode(await postgres.create());
    players = await registerMany(node, 2);
    ended = (await startMatch(players, { game: 'shelfie' })).id;
    await players[0].ask(RESIGN, { id: ended });
    live = (await startMatch(players)).id;
    await playOn(players, live, ({ version }) => version > 40);
  });

  /** The findings of an audit, with damage that is rolled back afterwards. */
  async function auditAfter(damage, plan = {}, meanwhile = async () => undefined) {
    await caughtUp();
    return inLongTransaction(node.store.database, 'rollback', async (db) => {
      await sql.raw(`${UNLOCK}; ${damage}`).execute(db);
      await meanwhile();
      const findings = [];
      for await (const found of auditStore(db, { layout, games, onProgress() {}, ...plan })) findings.push(found);
      return { breaches: findings.flatMap(({ breaches }) => breaches), notes: findings.flatMap(({ notes }) => notes) };
    });
  }

  it('passes a sound store while it is played on, and leaves nothing behind', async () => {
    const checking = check();
    await playOn(players, live, ({ version }) => version > 90);
    const { code, stdout } = await checking;

    expect([code, stdout]).toEqual([0, expect.stringMatching(/^ok +the log is gapless[^]*is sound\.\n$/)]);
    expect(stdout).toMatch(/^ok +every match verifies \(2 in all, [01] in play\)$/m);
    for (const { name } of layout.features.flatMap(({ checks = [] }) => checks)) expect(stdout).toContain(name);
    expect(await queryOnce(node.env.DATABASE_URL, `select from pg_namespace where nspname like 'check%'`)).toEqual([]);
  });

  it.each([
    ['a missing event', `delete from events where ${FIRST_BATTLE}`, /^The event at position \d+ is missing/],
    [
      'a lost end of the log',
      'delete from events where position > 30',
      /^The events at positions 31 to \d+ are missing/,
    ],
    ['a head that is behind', 'update head set position = 30', /^The head is at position 30, but/],
    [
      'a gap in a stream',
      `update events set version = 9999 where ${FIRST_BATTLE}`,
      /version 9999 at position \d+ follows/,
    ],
    [
      'a torn command',
      'update event_rows set commit_last = coalesce(commit_last, position) + 1 where position = 1',
      /^The command at .* not whole/,
    ],
    ['a lost shape', `delete from event_shapes where type = 'LobbyOpened'`, /^The shape \d+, .* is missing/],
    ['an unreadable event', `update event_rows set data = '{}' where ${FIRST_BATTLE}`, /^Match .* breaks its schema/],
    [
      'an event that stops a rebuild',
      `update event_rows set data = '{}' where position in (select position from events where type = 'LobbyOpened')`,
      /^lobbies cannot be rebuilt/,
    ],
    ['a lost secret', 'delete from match_secrets', /the secret of its commitment is missing/],
    ['another secret', `update match_secrets set secret = repeat('0', 64)`, /does not match the commitment/],
    ['a lost row', 'delete from match_seats where seat = 1', /^match_seats lacks 2 rows that a rebuild has/],
    ['a row too many', `insert into lobby_seats values ('no', 'one')`, /^lobby_seats has 1 row that a rebuild lacks/],
    ['a halted projection', `update projections set error = 'boom' where name = 'scores'`, /^scores has halted.*boom/],
  ])('finds %s', async (_, damage, breach) => {
    expect((await auditAfter(damage)).breaches).toContainEqual(expect.stringMatching(breach));
  });

  it('does not pass a match whose build is gone', async () => {
    const { breaches } = await auditAfter('delete from build_files', {
      games: games.filter(({ game }) => game.id !== 'shelfie'),
    });

    expect(breaches).toEqual([expect.stringMatching(`^Match ${ended}: .*"shelfie" is missing`)]);
  });

  it("takes a read model that is behind for sound, and gives a feature's check one that is not", async () => {
    const rewind = `delete from matches; delete from match_seats; update projections set position = 0 where name = 'matches'`;
    const run = async (db) =>
      (await sql`select id from matches order by position`.execute(db)).rows.map(({ id }) => id);
    const features = [{ checks: [{ name: 'there is no match', run }] }];

    expect(await auditAfter(rewind, { layout: { ...layout, features } })).toEqual({
      breaches: [ended, live],
      notes: [],
    });
  });

  it('says so, and finds no damage, when the server swaps a read model meanwhile', async () => {
    const { projections } = node.store;
    const { breaches, notes } = await auditAfter('select from head', {}, async () => {
      await projections.rebuild(projections.all.find(({ name }) => name === 'lobbies'));
      await until(async () => (await projections.statuses()).every(({ rebuilding }) => rebuilding === null));
    });

    expect(breaches).toEqual([]);
    expect(notes).toContain('lobbies is not compared: the server rebuilt it during the check.');
  });

  it('exits with 1, and names a changed read-model row and a changed die', async () => {
    await caughtUp();
    await queryOnce(
      node.env.DATABASE_URL,
      `${UNLOCK}; update matches set status = 'ABORTED' where id = '${ended}';
      update event_rows r set cause = (
        select jsonb_set(cause, '{rolls,0,1}', to_jsonb((cause #> '{rolls,0,1}')::int % 6 + 1))
        from events e where e.position = r.position)
      where ${FIRST_BATTLE}`,
    );
    const { code, stdout } = await check();

    expect(code).toBe(1);
    expect(stdout).toMatch(new RegExp(`^FAILED +every match verifies.*\n +Match ${live}: Event \\d+: the rolls`, 'm'));
    expect(stdout).toMatch(new RegExp(`matches has 1 row that a rebuild lacks: .*${ended}`));
    // The totals of the dice were counted from the event before it was changed.
    expect(stdout).toMatch(/dice_pending has \d rows? that a rebuild lacks/);
    expect(stdout).toMatch(/has 5 problems\.\n$/);
  });
});
