import { ACT, describeWith, eventsOf, openPage, PAGES, registerMany, startMatch, startNode } from '@rollbook/harness';
import pontoon from '../../../../../examples/pontoon';
import { button, onSlowLink, region } from '../play.fixture';

describeWith(['Chromium'], 'the plain screen on a slow link', () => {
  it('plays quick clicks in their order, but carries none into the next turn', async () => {
    const node = await startNode(undefined, { pages: PAGES, games: [pontoon] });
    const [me, other] = await registerMany(node, 2);
    const { id } = await startMatch([me, other], { game: 'pontoon', options: { target: 100 } });
    const page = await openPage(node, `/play/match/?id=${id}`, { as: me });
    const roll = button(page, 'Roll: count 1');

    await onSlowLink(page, () => roll.click({ clickCount: 3 }));
    await page.getByText(`Waiting for ${other.account.name}`).waitFor();
    await other.ask(ACT, { id, action: { type: 'Roll', count: 1 } });
    await button(page, 'Stand').and(page.locator('[aria-busy=false]')).waitFor();
    await roll.click();
    await page.getByText(`Waiting for ${other.account.name}`).waitFor();
    await other.ask(ACT, { id, action: { type: 'Stand' } });

    await button(page, 'Stand').and(page.locator('[aria-busy=false]')).waitFor();
    await onSlowLink(page, async () => {
      await roll.click({ clickCount: 5 });
      await button(page, 'Stand').click();
    });
    await region(page, 'Result').waitFor();
    const own = (await eventsOf(me, id)).filter(({ type, data }) => type === 'Rolled' && data.seat === 0);
    expect(own).toHaveLength(1 + 1 + 5);
  });
});
