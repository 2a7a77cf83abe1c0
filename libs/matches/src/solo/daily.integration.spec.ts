import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { logIn, readMatch, registerMany, RESIGN, startNode, stranger, until } from '@rollbook/harness';
import { beginNextDay, START_DAILY } from './solo.fixture';

describe('a daily challenge', () => {
  let node, day, player, rival;
  beforeAll(async () => {
    node = await startNode();
  });
  beforeEach(async () => {
    day = beginNextDay(node);
    [player, rival] = await registerMany(node, 2);
  });

  it.each(['crawler', 'platformer'])('of %s is the same for all, has no hints, and is new each day', async (game) => {
    const [mine, theirs] = await Promise.all([player, rival].map((one) => one.ask(START_DAILY, { game })));
    beginNextDay(node);
    const next = await player.ask(START_DAILY, { game });

    expect(mine).toMatchObject({ daily: day, suggestedAction: null, commitment: theirs.commitment, view: theirs.view });
    expect(next.commitment).not.toBe(mine.commitment);
    expect(next.view).not.toEqual(mine.view);
  });

  it('gives an account one try, even when two are sent at once or the first has ended', async () => {
    const answers = await Promise.all([1, 2].map(() => player.send(START_DAILY, { game: 'crawler' })));
    const started = answers.flatMap(({ data }) => data?.startDaily ?? []);
    expect(started).toHaveLength(1);
    await player.ask(RESIGN, { id: started[0].id });

    expect(await player.fail(START_DAILY, { game: 'crawler' })).toMatchObject({ reason: 'DAILY_ALREADY_TRIED' });
    expect((await player.ask(START_DAILY, { game: 'platformer' })).daily).toBe(day);
  });

  it('takes no entropy and no easier options, and a refusal does not spend the try', async () => {
    const withEntropy = 'mutation { startDaily(game: "crawler", entropy: "mine") { id } }';
    const easier = { game: 'crawler', options: { victoryGold: 1 } };

    expect((await player.fail(withEntropy)).message).toContain('entropy');
    expect(await player.fail(START_DAILY, easier)).toMatchObject({ reason: 'UNRANKED_OPTIONS' });
    expect((await player.ask(START_DAILY, { game: 'crawler' })).status).toBe('ACTIVE');
  });

  it('is hidden from all but its player, and its secret from the player too, until the day is over', async () => {
    const { id, commitment } = await player.ask(START_DAILY, { game: 'crawler' });
    await player.ask(RESIGN, { id });
    const download = ({ token }) =>
      fetch(`${node.url}/matches/${id}/record`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
    const listedFor = async (visitor) => (await visitor.ask('{ matches { nodes { id } } }')).nodes;

    expect(await readMatch(player, id, 'status secret record')).toEqual({
      status: 'FINISHED',
      secret: null,
      record: null,
    });
    expect((await download(player)).ok).toBe(false);
    expect(await listedFor(player)).toContainEqual({ id });
    for (const outsider of [rival, stranger(node), await logIn(node)]) {
      await expect(readMatch(outsider, id, 'id')).rejects.toMatchObject({ code: 'FORBIDDEN' });
      expect(await listedFor(outsider)).not.toContainEqual({ id });
      expect((await download(outsider)).status).toBe(403);
      const heard = outsider.subscribe('subscription ($id: ID!) { matchUpdated(id: $id, after: 0) { match { id } } }', {
        id,
      });
      expect(await until(() => heard.errors[0] ?? heard.values[0])).toMatchObject({ code: 'FORBIDDEN' });
    }

    beginNextDay(node);

    expect(await listedFor(rival)).toContainEqual({ id });
    const record = await (await download(stranger(node))).text();
    expect(verifyRecord(catalog, record, commitment).match.terms).toMatchObject({ daily: day, entropy: [] });
  });
});
