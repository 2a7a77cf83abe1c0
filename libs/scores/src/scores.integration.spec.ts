import { catalog } from '@rollbook/catalog';
import { publicDice, verifyRecord } from 'rollbook/engine';
import { ACT, readMatch, register, registerMany } from '@rollbook/harness';
import { RESIGN, startNode, stranger, until } from '@rollbook/harness';
import { platformer, play } from '@rollbook/platformer';
import { beginNextDay, DAY_MS, START_DAILY, START_SOLO } from '../../matches/src/solo/solo.fixture';
import { scoresProjection } from './scores.projection';

const ENTRY = 'rank score account { id } match { id }';
const BOARD = `query ($game: ID = "platformer", $first: Int, $after: String) {
  highScores(game: $game, first: $first, after: $after) { nodes { ${ENTRY} } pageInfo { hasNextPage endCursor } }
}`;
const DAILY = `query ($game: ID = "platformer", $day: String) {
  dailyChallenge(game: $game, day: $day) {
    day endsAt myMatch { id status } myScore { rank score } scores { nodes { ${ENTRY} } }
  }
}`;

const entry = (rank, score, player, id) => ({ rank, score, account: { id: player.id }, match: id && { id } });

describe('the boards', () => {
  let node, ada, bo, cy, allTime;
  beforeAll(async () => {
    node = await startNode();
    [ada, bo, cy] = await registerMany(node, 3);
  });

  /** A run of Platformer that the bot plays until it has just this score. */
  async function runTo(score, player, start = START_SOLO) {
    const { id } = await player.ask(start, { game: 'platformer' });
    for (let { view } = await readMatch(player, id, 'view'); view.hero.xp < score;) {
      node.clock.advance(5000);
      await player.ask(ACT, { id, action: upTo(score, view, platformer.bot(view, publicDice(view.tick), 0)) });
      ({ view } = await readMatch(player, id, 'view'));
    }
    return id;
  }

  async function finish(score, player, start = START_SOLO) {
    return (await player.ask(RESIGN, { id: await runTo(score, player, start) })).id;
  }

  it("hold each player's best, the earlier of equal scores first", async () => {
    await finish(1, ada);
    const bos = await finish(2, bo);
    const adas = await finish(2, ada);
    await finish(2, bo);
    await finish(0, ada);
    const cys = await finish(3, cy);
    await runTo(3, ada);

    allTime = [entry(1, 3, cy, cys), entry(2, 2, bo, bos), entry(3, 2, ada, adas)];
    expect((await stranger(node).ask(BOARD)).nodes).toEqual(allTime);
    expect(await ada.ask(`{ me { highScore(game: "platformer") { ${ENTRY} } } }`)).toEqual({ highScore: allTime[2] });
  });

  it('keep their ranks from page to page', async () => {
    const first = await ada.ask(BOARD, { first: 2 });
    const second = await ada.ask(BOARD, { first: 2, after: first.pageInfo.endCursor });

    expect([first.nodes, second.nodes]).toEqual([allTime.slice(0, 2), allTime.slice(2)]);
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
  });

  it('lead to records that prove the scores', async () => {
    const { nodes } = await stranger(node).ask('{ highScores(game: "platformer") { nodes { match { record } } } }');

    expect(nodes.map(({ match }) => verifyRecord(catalog, match.record).match.outcome.scores[0])).toEqual([3, 2, 2]);
  });

  it('leave out a match with unranked options', async () => {
    const easy = await ada.ask(START_SOLO, { game: 'crawler', options: { victoryLevel: 2 } });
    const full = await bo.ask(START_SOLO, { game: 'crawler', options: { class: 'THIEF' } });
    await ada.ask(RESIGN, { id: easy.id });
    await bo.ask(RESIGN, { id: full.id });

    expect((await ada.ask(BOARD, { game: 'crawler' })).nodes).toEqual([entry(1, 0, bo, full.id)]);
    expect(await ada.ask('{ me { highScore(game: "crawler") { rank } } }')).toEqual({ highScore: null });
  });

  it("keep a day's challenge apart, lead to no hidden match, and score a try that outlasts its day", async () => {
    const day = beginNextDay(node);
    const endsAt = new Date(Date.parse(day) + DAY_MS).toISOString();
    const newcomer = await register(node);
    expect(await ada.ask(DAILY)).toEqual({ day, endsAt, myMatch: null, myScore: null, scores: { nodes: [] } });
    const adas = await finish(1, ada, START_DAILY);
    const newcomers = await finish(2, newcomer, START_DAILY);
    const late = await runTo(3, cy, START_DAILY);

    expect(await ada.ask(DAILY)).toMatchObject({
      myMatch: { id: adas, status: 'FINISHED' },
      myScore: { rank: 2, score: 1 },
      scores: { nodes: [entry(1, 2, newcomer, null), entry(2, 1, ada, adas)] },
    });
    expect(await cy.ask(DAILY)).toMatchObject({ myMatch: { id: late, status: 'ACTIVE' }, myScore: null });
    expect((await stranger(node).ask(DAILY)).scores.nodes.map(({ match }) => match)).toEqual([null, null]);

    beginNextDay(node);
    await cy.ask(RESIGN, { id: late });
    await until(async () => (await cy.ask(DAILY, { day })).myScore);

    expect(await cy.ask(DAILY, { day })).toMatchObject({
      myMatch: { id: late },
      myScore: { rank: 1, score: 3 },
      scores: { nodes: [entry(1, 3, cy, late), entry(2, 2, newcomer, newcomers), entry(3, 1, ada, adas)] },
    });
    expect(await cy.ask(DAILY)).toMatchObject({ myMatch: null, scores: { nodes: [] } });
    expect((await ada.ask(BOARD)).nodes).toEqual(allTime);
  });

  it('are the same when they are rebuilt from the whole log at once', async () => {
    const { projections } = node.store;
    await projections.rebuild(scoresProjection);
    await until(async () => (await projections.statuses()).every(({ rebuilding }) => rebuilding === null));

    expect((await ada.ask(BOARD)).nodes).toEqual(allTime);
  });

  it.each([
    [BOARD, { game: 'chess' }, { code: 'NOT_FOUND' }],
    [BOARD, { game: 'conquest' }, { reason: 'NO_HIGH_SCORES' }],
    [BOARD, { game: 'dungeon' }, { reason: 'NO_HIGH_SCORES' }],
    [BOARD, { after: 'nonsense' }, { code: 'BAD_USER_INPUT' }],
    [DAILY, { game: 'shelfie' }, { reason: 'NO_DAILY_CHALLENGE' }],
    [DAILY, { day: '2025-02-30' }, { code: 'BAD_USER_INPUT' }],
    [DAILY, { day: '9999-01-01' }, { code: 'BAD_USER_INPUT' }],
  ])('refuse bad question %#', async (query, variables, error) => {
    expect(await ada.fail(query, variables)).toMatchObject(error);
  });
});

/** The batch, cut at the tick on which it reaches the score. */
function upTo(score, view, batch) {
  const ticks = batch.inputs.flatMap(({ keys, ticks }) => Array(ticks).fill({ keys, ticks: 1 }));
  const reached = ticks.findIndex((_, last) => play(view, ticks.slice(0, last + 1)).world.hero.xp >= score);
  return reached < 0 ? batch : { ...batch, inputs: ticks.slice(0, reached + 1) };
}
