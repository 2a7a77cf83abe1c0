import { defineGame } from 'rollbook/engine';
import { describeWith, JOIN, openPage, PAGES, readMatch, register, RESIGN, startNode } from '@rollbook/harness';
import { button, gather, idIn, inspect, region } from '@rollbook/harness';
import { partnersParts } from '../../../../../libs/engine/src/testing/guessing.fixture';

const partners = defineGame({ ...partnersParts, searches: true });

describeWith(['Chromium'], 'teams and bots in the browser', () => {
  let node, ann, bob;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES, games: [partners] });
    [ann, bob] = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
  });
  const levelsIn = async (page) =>
    (await readMatch(ann, await idIn(page, 'match'), 'seats { level }')).seats.map(({ level }) => level);

  it('shows the sides, lets a player choose one and the host a bot’s level, and names the side that won', async () => {
    const { id } = await gather([ann], { game: 'partners' });
    await bob.ask(JOIN, { id });
    const page = await openPage(node, `/play/lobby/?id=${id}`, { as: ann });
    const seat = (text) => region(page, 'Seats').getByRole('listitem').filter({ hasText: text }).waitFor();
    await seat(/Team 1.*Ann/);
    await button(page, 'Sit here, in seat 4').click();
    await seat(/Team 2.*Ann/);
    await page.getByRole('radio', { name: 'Hard' }).click();
    await button(page, 'Add a bot').click();
    await seat(/Team 1.*Bot 1.*Hard/);
    await inspect(page, 'lobby-teams');
    await button(page, 'Add a bot').click();
    await button(page, 'Swap seats with Bot 3').click();
    await seat(/Team 1.*Ann/);
    await button(page, 'Start now').click();
    expect(await levelsIn(page)).toEqual(['HARD', null, null, 'HARD']);

    await bob.ask(RESIGN, { id: await idIn(page, 'match') });
    await region(page, 'Result').getByText('Your team won').waitFor();
    await region(page, 'Result')
      .getByRole('listitem')
      .filter({ hasText: /1\. Team 1.*Ann/ })
      .waitFor();
    await inspect(page, 'result-teams');
  });

  it('plays against bots of the chosen level', async () => {
    const page = await openPage(node, '/play/', { as: ann });
    await page.getByRole('radio', { name: 'Easy' }).click();
    await inspect(page, 'home-levels');
    await button(page, 'Play against bots').click();
    expect(await levelsIn(page)).toEqual([null, 'EASY', 'EASY', 'EASY']);
  });
});
