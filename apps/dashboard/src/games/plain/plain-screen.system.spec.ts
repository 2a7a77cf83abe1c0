import { ACT, describeWith, eventsOf, openPage, PAGES, registerMany, startMatch, startNode } from '@rollbook/harness';
import { readMatch } from '@rollbook/harness';
import pontoon from '../../../../../examples/bare/pontoon';
import { button, onSlowLink, region, sendMovesOverHttp } from '@rollbook/harness';
import { showsPlainly } from './plain.fixture';

describeWith(['Chromium'], 'the plain screen on a slow link', () => {
  it('plays quick clicks in their order, but carries none into the next turn', async () => {
    const node = await startNode(undefined, { pages: PAGES, games: [pontoon] });
    const [me, other] = await registerMany(node, 2);
    const { id } = await startMatch([me, other], { game: 'pontoon', options: { target: 100 } });
    const page = await openPage(node, `/play/match/?id=${id}`, { as: me });
    const roll = button(page, 'Roll: count 1');

    // The first click ends the turn, and its answer comes only after the next turn has been seen and clicked in.
    let answer;
    const late = new Promise((resolve) => (answer = resolve));
    await sendMovesOverHttp(page);
    await page.route('**/graphql', async (route) => {
      if (!route.request().postData().includes('mutation')) return route.continue();
      const response = await route.fetch();
      await late;
      return route.fulfill({ response });
    });
    const waiting = page.getByText(`Waiting for ${other.account.name}`);
    await roll.evaluate((element) => [1, 2, 3].forEach(() => element.click()));
    await waiting.waitFor();
    await other.ask(ACT, { id, action: { type: 'Roll', count: 1 } });
    await button(page, 'Stand').waitFor();
    const { text } = await readMatch(me, id, 'text');
    await showsPlainly(page, text);
    await roll.click();
    answer();
    await waiting.waitFor();
    await other.ask(ACT, { id, action: { type: 'Stand' } });

    await button(page.locator('[aria-busy=false]'), 'Stand').waitFor();
    await onSlowLink(page, async () => {
      await roll.click({ clickCount: 5 });
      await button(page, 'Stand').click();
    });
    await region(page, 'Result').waitFor();
    const own = (await eventsOf(me, id)).filter(({ type, data }) => type === 'Rolled' && data.seat === 0);
    expect(own).toHaveLength(1 + 1 + 5);
  });
});
