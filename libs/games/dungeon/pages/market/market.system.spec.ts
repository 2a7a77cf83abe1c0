import { describeWith, openPage, PAGES, PHONE, screenshot, startNode } from '@rollbook/harness';
import { buy, customer, emptyBackpack, giveCoins, newcomer } from '../../server/market/market.fixture';
import { offer, readCharacter, readListing } from '../../server/market/market.fixture';
import { aimAt, button } from '@rollbook/harness';

/** The touches carry their own times, so they are one gesture however late the second is sent. */
async function doubleTap(control) {
  const { x, y } = await control.boundingBox();
  const devTools = await control.page().context().newCDPSession(control.page());
  const began = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + 5, y: y + 5 }] : [];
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + step * 0.05 });
  }
}

describeWith(['Chromium'], 'a market that changes between aim and click', () => {
  let node, seller, rival;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES });
    [seller, rival] = [await newcomer(node), await customer(node, 1000)];
    for (const character of [seller, rival]) await emptyBackpack(character);
  });

  const card = (page, price) =>
    page.locator('[aria-label=Listings] > li').filter({ has: page.getByText(String(price), { exact: true }) });
  const coinsOf = async ({ player, id }) => (await readCharacter(player, id)).coins;

  async function shop(text, options = {}, name?) {
    const buyer = await newcomer(node, name);
    await giveCoins(node, buyer, 470);
    await emptyBackpack(buyer);
    return {
      buyer,
      page: await openPage(node, `/play/dungeon/market/?text=${text}`, { as: buyer.player, ...options }),
    };
  }

  it('keeps a sold card under the pointer, and lets a new one wait', async () => {
    await offer(node, seller, 400);
    const [second, first] = [await offer(node, seller, 6), await offer(node, seller, 5)];
    const { buyer, page } = await shop('coat');
    const clickOnFirst = await aimAt(button(card(page, 5), 'Buy'));
    await buy(rival, first);
    await card(page, 5).getByText('Gone').waitFor();
    await clickOnFirst();

    const clickOnSecond = await aimAt(button(card(page, 6), 'Buy'));
    await offer(node, seller, 300);
    await button(page, 'Show 1 new').waitFor();
    await screenshot(page, 'market-held');
    await clickOnSecond({ clickCount: 2 });
    await page.getByRole('dialog', { name: 'Buy the lab coat for 6 coins?' }).waitFor();
    await screenshot(page, 'market-asking');
    // The question outlasts its listing, or the answer would land on the list behind it.
    await buy(rival, second);
    await card(page, 6).getByText('Gone').waitFor();
    await button(page, 'Pay 6 coins').click();
    await page.getByText('That listing is no longer on the market.').waitFor();
    expect(await coinsOf(buyer)).toBe(470);

    await page.getByRole('heading', { name: 'Market' }).click();
    await card(page, 300).waitFor();
    expect(await page.getByText('Gone').count()).toBe(0);
  });

  it('holds still on a phone until it is asked, buys once on a double tap, and shows the coins', async () => {
    await offer(node, seller, 20, 'METRE_RULE');
    await offer(node, seller, 10, 'METRE_RULE');
    const { buyer, page } = await shop('rule', { ...PHONE, hasTouch: true, isMobile: true }, 'W'.repeat(40));
    await card(page, 10).waitFor();
    await offer(node, seller, 30, 'METRE_RULE');
    await button(page, 'Show 1 new').waitFor();
    await screenshot(page, 'market-held-phone');
    expect(await page.getByLabel('Shopping as').locator('option').textContent()).toMatch(/^470 coins/);

    await button(card(page, 10), 'Buy').tap();
    await doubleTap(button(page, 'Pay 10 coins'));
    await card(page, 10).getByText('Gone').waitFor();
    expect(await coinsOf(buyer)).toBe(460);
    await button(page, 'Show 1 new').tap();
    await card(page, 30).waitFor();
  });

  it("holds still under the keyboard's focus, and withdraws one's own listing", async () => {
    const own = await offer(node, seller, 77, 'HEADSET');
    const page = await openPage(node, '/play/dungeon/market/?text=headset', { as: seller.player });
    await button(page, 'Withdraw').waitFor();
    await button(page, 'Prices').press('Tab');
    await offer(node, seller, 88, 'HEADSET');
    await button(page, 'Show 1 new').waitFor();
    // A held key opens the question, and does not answer it.
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.getByRole('dialog', { name: 'Withdraw the headset?' }).getByText('77 coins').waitFor();
    await button(page, 'Withdraw it').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await readListing(seller.player, own)).status).toBe('WITHDRAWN');
  });
});
