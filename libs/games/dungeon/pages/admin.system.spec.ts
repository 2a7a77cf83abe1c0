import { accessibilityFaults, ADMIN, BLANK, confirm, describeWith, goTo, logIn, openPage } from '@rollbook/harness';
import { PAGES, PHONE, row, screenshot, startNode } from '@rollbook/harness';
import { buy, customer, list, newcomer, searchToDeath } from '../server/market/market.fixture';

describeWith(['Chromium'], "Dungeon's admin pages", () => {
  const MARKUP = '<img src=x onerror=alert(1)>';
  let node;
  beforeAll(async () => (node = await startNode(undefined, { pages: PAGES })));

  it('logs in, and traces an item to its trade and its commit', async () => {
    const [seller, buyer] = [await newcomer(node, 'Seller'), await customer(node, 50)];
    const [item] = seller.backpack;
    await buy(buyer, await list(seller, item, 20));
    await list(buyer, item, 45);

    const page = await openPage(node, '/admin/');
    await page.getByLabel('Email').fill(ADMIN.email);
    await page.getByLabel('Password').fill(ADMIN.password);
    await page.keyboard.press('Enter');
    await row(page, /Reporting/).waitFor();
    await goTo(page, 'Economy');
    await page.getByText('Add up', { exact: true }).waitFor();
    await confirm(page, 'Remove', MARKUP);
    await page.getByRole('link', { name: 'Ledger' }).click();
    await row(page, /Removal/)
      .getByRole('link', { name: item.name })
      .click();

    const life = page.getByRole('table', { name: "The item's life" });
    await life.getByText(MARKUP).waitFor();
    const steps = ['Character created', 'Item listed', 'Item bought', 'Item listed', 'Listing removed'];
    expect(await life.locator('td:nth-child(3)').allTextContents()).toEqual(steps);
    expect(await accessibilityFaults(page)).toEqual([]);
    await life.getByRole('link', { name: 'Paid 20 coins' }).click();
    await row(page, /Purchase.*-20/).waitFor();
    await row(page, /Seller.*Sale.*\+20/)
      .getByRole('link')
      .first()
      .click();
    await page.getByRole('heading', { name: 'Its commit: 3 events in 3 streams' }).waitFor();
    await page.getByText('ActForHouse').waitFor();
    await screenshot(page, 'admin-event');
  });

  it('shows the other pages with their data, at phone width', async () => {
    const doomed = await newcomer(node, 'Doomed');
    await searchToDeath(doomed);
    const page = await openPage(node, BLANK, { as: await logIn(node), ...PHONE });
    const texts = {
      'dungeons/': 'No enemy',
      [`dungeons/run/?character=${doomed.id}&run=1`]: 'All 32 rooms',
      [`economy/character/?id=${doomed.id}`]: 'It carries nothing',
      [`players/player/?id=${doomed.player.id}`]: 'Doomed',
    };
    for (const [path, text] of Object.entries(texts)) {
      await page.goto(`/admin/${path}`);
      await page.getByText(text).first().waitFor();
      expect([path, await accessibilityFaults(page)]).toEqual([path, []]);
      await screenshot(page, `admin-${path.replace(/\W.*/, '')}-phone`);
    }
  });
});
