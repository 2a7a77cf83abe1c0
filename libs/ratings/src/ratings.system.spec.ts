import { afterThisFile, describeWith, postgres, queryOnce, readMatch } from '@rollbook/harness';
import { logIn, registerMany, RESIGN, spawnNode, startMatch, startNode, stranger, until } from '@rollbook/harness';
import { sql } from 'kysely';
import pg from 'pg';
import { ratingChecks } from './checks';
import { ratingsProjection } from './ratings.projection';

const RATING = 'rating deviation provisional rank matches wins game { id } account { id }';
const LEADERBOARD = `query ($game: ID! = "shelfie", $first: Int, $after: String) {
  leaderboard(game: $game, first: $first, after: $after) { nodes { ${RATING} } pageInfo { endCursor } }
}`;

const ratingsOf = async (player) => (await player.ask(`{ me { ratings { ${RATING} } } }`)).ratings;

async function beat(winner, loser, form = {}) {
  const { id } = await startMatch([winner, loser], { game: 'shelfie', rated: true, ...form });
  await loser.ask(RESIGN, { id });
  return id;
}

describe('ratings', () => {
  let node, players;
  beforeAll(async () => {
    node = await startNode();
    players = await registerMany(node, 4);
  });

  it('ignore a casual match, one with a bot, and one that an admin aborted', async () => {
    const [ann, bob] = players;
    await beat(ann, bob, { rated: false });
    const { id } = await startMatch([ann], { game: 'shelfie', rated: true, bots: 1 });
    expect((await ann.ask(RESIGN, { id })).status).toBe('FINISHED');
    const aborted = await startMatch(players.slice(0, 3), { game: 'shelfie', rated: true });
    await bob.ask(RESIGN, { id: aborted.id });
    await (await logIn(node)).ask(`mutation { abortMatch(matchId: "${aborted.id}", reason: "Stuck") { id } }`);

    expect(await readMatch(ann, id, 'ratingChanges { seat }')).toEqual({ ratingChanges: [] });
    expect([await ratingsOf(ann), await ratingsOf(bob)]).toEqual([[], []]);
  });

  it('count a resignation as a loss, and rank equal ratings alike across pages', async () => {
    const [ann, bob, cat, dan] = players;
    const id = await beat(ann, bob);
    await beat(cat, dan);

    expect(
      (await readMatch(ann, id, 'ratingChanges { account { id } place forfeited before after }')).ratingChanges,
    ).toEqual([
      { account: { id: ann.id }, place: 1, forfeited: false, before: 1500, after: 1658 },
      { account: { id: bob.id }, place: 2, forfeited: true, before: 1500, after: 1342 },
    ]);
    const top = await stranger(node).ask(LEADERBOARD, { first: 1 });
    const rest = await stranger(node).ask(LEADERBOARD, { after: top.pageInfo.endCursor });
    const board = [...top.nodes, ...rest.nodes];
    expect(board.map(({ rank, rating, wins }) => `${rank} ${rating} ${wins}`)).toEqual([
      '1 1658 1',
      '1 1658 1',
      '3 1342 0',
      '3 1342 0',
    ]);
    expect(await ratingsOf(bob)).toEqual(board.filter(({ account }) => account.id === bob.id));
    expect(await ann.fail(LEADERBOARD, { game: 'chess' })).toMatchObject({ code: 'NOT_FOUND' });
  });

  it('keep a history for each game, which does not give a private match away', async () => {
    const [ann, bob] = players;
    const hidden = await beat(bob, ann, { password: 'sesame' });
    await beat(ann, bob, { game: 'conquest' });
    const HISTORY = `query ($name: String) {
      players(search: $name) { nodes { ratingHistory(game: "shelfie") { nodes { before after match { id } } } } }
    }`;
    const historyFor = async (visitor) =>
      (await visitor.ask(HISTORY, { name: ann.account.name })).nodes[0].ratingHistory.nodes;

    const [conquest, shelfie] = await ratingsOf(ann);
    expect(conquest).toMatchObject({ rating: 1658, matches: 1, provisional: true });
    expect(await historyFor(stranger(node))).toEqual([
      { before: 1658, after: shelfie.rating, match: null },
      { before: 1500, after: 1658, match: { id: expect.any(String) } },
    ]);
    expect((await historyFor(bob))[0].match).toEqual({ id: hidden });
  });

  it('are the same to the last bit after a rebuild, which the check confirms', async () => {
    for (const [winner, loser] of ['02', '13', '30', '21', '01']) await beat(players[winner], players[loser]);
    const dump = async () => {
      const db = await node.store.read(ratingsProjection);
      const tables = ['ratings', 'rating_changes', 'rated_matches'];
      const read = (table) => sql`select * from ${sql.id(table)} order by 1, 2`.execute(db);
      return (await Promise.all(tables.map(read))).map(({ rows }) => rows);
    };
    const breaches = async () => ratingChecks[0].run(await node.store.read(...node.store.projections.all));
    const before = await dump();
    await sql`update ratings set mu = 0, matches = 99 where game = 'conquest'`.execute(node.store.sql);
    expect(await breaches()).toHaveLength(2);

    await node.store.projections.rebuild(ratingsProjection);
    await until(async () => (await node.store.projections.statuses()).every(({ rebuilding }) => rebuilding === null));

    expect(await dump()).toEqual(before);
    expect(await breaches()).toEqual([]);
  });
});

describeWith(['PostgreSQL'], 'a node that is killed while it rates a match', () => {
  it('leaves it to the next, which counts it once', async () => {
    const env = await postgres.create();
    const doomed = await spawnNode(env);
    const [ann, bob] = await registerMany(doomed, 2);
    const blocker = new pg.Client(env.DATABASE_URL);
    await blocker.connect();
    afterThisFile(() => blocker.end());
    await blocker.query('begin; lock table ratings in share mode');

    await beat(ann, bob);
    const WAITING = `select from pg_stat_activity where datname = current_database() and wait_event = 'relation'`;
    await until(async () => (await queryOnce(env.DATABASE_URL, WAITING)).length > 0);
    await doomed.kill('SIGKILL');
    await blocker.query('rollback');

    const next = await startNode(env);
    expect(await ratingsOf(ann.at(next))).toMatchObject([{ rating: 1658, matches: 1, wins: 1 }]);
  });
});
