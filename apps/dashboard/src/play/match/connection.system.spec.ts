import { join } from 'node:path';
import { describeWith, eventsOf, openPage, postgresAndRedis, register, ROOT } from '@rollbook/harness';
import { screenshot, spawnNode, startMatch, until } from '@rollbook/harness';
import { button, sendMovesOverHttp } from '@rollbook/harness';

const GAME = ['--game', join(ROOT, 'examples/bare/pontoon.ts')];
/** Longer than a page tries a request again. */
const PAST_RETRYING_MS = 10_000;

describeWith(['Chromium', ...postgresAndRedis.needs], 'an open match page, on PostgreSQL with Redis', () => {
  let node, player;
  beforeAll(async () => {
    node = await spawnNode({ ...(await postgresAndRedis.create()), ROLLBOOK_BOT_DELAY_MS: '500' }, GAME);
    player = await register(node);
  });

  async function sitDown() {
    const { id } = await startMatch([player], { game: 'pontoon', bots: 1, options: { target: 100 } });
    const page = await openPage(node, `/play/match/?id=${id}`, {
      as: player,
      allow: /ERR_|WebSocket|503/,
      clock: true,
    });
    await page.getByRole('log', { name: 'What has happened' }).getByText('started a match').waitFor();
    const rollers = async () =>
      (await eventsOf(player, id)).flatMap(({ type, data }) => (type === 'Rolled' ? data.seat : []));
    return { page, rollers };
  }
  const roll = (page) => button(page, 'Roll: count 1');

  /** Rolls, with `lose` deciding how far the request gets before it fails. Its retries fail too. */
  async function rollUnanswered(page, lose) {
    let lost;
    await sendMovesOverHttp(page);
    await page.route('**/graphql', async (route) => {
      await (lost ??= route.request().postData().includes('act(') ? lose(route).then(() => true) : undefined);
      await route.abort();
    });
    await roll(page).click();
    await until(() => lost);
    await page.clock.setSystemTime(Date.now() + PAST_RETRYING_MS);
    await page.getByText('The server did not answer.').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
  }

  it('outlives a kill -9 between a move and its answer, says that it was played, and the bot replies', async () => {
    const { page, rollers } = await sitDown();
    await rollUnanswered(page, async (route) => {
      await route.fetch();
      await node.kill('SIGKILL');
    });
    await page.getByText('Reconnecting…').waitFor();
    await screenshot(page, 'connection-lost');

    node = await spawnNode({ ...node.env, PORT: new URL(node.url).port }, GAME);
    await page.getByText('The server is back. Your move was played.').waitFor();
    await page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
    expect(await page.getByText('did not answer').count()).toBe(0);
    await button(page, 'Stand').waitFor();
    expect(await rollers()).toEqual([0, 1]);
    await screenshot(page, 'connection-back');

    await roll(page).click();
    await until(async () => (await rollers()).length > 2);
    expect(await page.getByText('Your move was').count()).toBe(0);
  });

  it('says that a move which never arrived was not played, and does not play it', async () => {
    const { page, rollers } = await sitDown();
    await rollUnanswered(page, async () => undefined);
    await page.getByText('Your move was not played.').waitFor();
    expect(await rollers()).toEqual([]);
  });

  it('says that it is reconnecting while the server hangs', async () => {
    const { page } = await sitDown();
    node.child.kill('SIGSTOP');
    try {
      await page.getByText('Reconnecting…').waitFor();
    } finally {
      node.child.kill('SIGCONT');
    }
    await page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
  });
});
