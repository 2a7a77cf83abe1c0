import { accessibilityFaults, BLANK, button, describeWith, gather, logIn, openPage, PAGES } from '@rollbook/harness';
import { PASSWORD, PHONE, playOn, readMatch, region, register, screenshot, startMatch } from '@rollbook/harness';
import { startNode, until } from '@rollbook/harness';
import { buy, customer, list, mutation, newcomer } from '../../../../../libs/admin/src/admin.fixture';
import { beginNextDay } from '../../../../../libs/matches/src/solo/solo.fixture';

const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const dialog = (page) => page.getByRole('dialog');

async function giveReason(page) {
  await dialog(page).getByLabel('Reason').fill('For the test.');
  await page.keyboard.press('Enter');
}

async function confirm(page, within, label) {
  await button(within, label).click();
  await giveReason(page);
  await dialog(page).waitFor({ state: 'detached' });
}

/** The texts of the cells, links and buttons that lie partly outside the window, or outside what scrolls around them. */
function cutOff() {
  return [...document.querySelectorAll('main :is(td, a, button)')]
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      const frame = (element.closest('[role=group], nav') ?? document.documentElement).getBoundingClientRect();
      return right > left && (left < frame.left - 1 || right > frame.right + 1);
    })
    .map(({ textContent }) => textContent);
}

describeWith(['Chromium'], 'moderation', () => {
  let node, admin;
  const pair = (...names) => Promise.all(names.map((name) => register(node, { name })));
  const on = ({ id }, name) => mutation(name, { accountId: id, reason: 'Cheating.' });
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES });
    admin = await logIn(node);
  });

  it('takes an upheld message out of a chat that is open, and offers only the sanctions that are left', async () => {
    const [rude, gone, hurt] = await pair('Rude', 'Gone', 'Hurt');
    const lobby = await gather([hurt, rude, gone]);
    for (const [author, text] of [
      [gone, 'Spam'],
      [rude, 'An insult'],
      [rude, 'Another'],
    ]) {
      const { id } = await author.ask(mutation('sendMessage', { lobbyId: lobby.id, text }));
      if (text !== 'Another') await hurt.ask(mutation('reportMessage', { messageId: id }));
    }
    const chat = region(await openPage(node, `/play/lobby/?id=${lobby.id}`), 'Chat');
    await chat.getByText('An insult').waitFor();
    await admin.ask(on(rude, 'banAccount'));
    await admin.ask(on(gone, 'eraseAccount'));

    const page = await openPage(node, '/admin/moderation/', { as: admin });
    await row(page, /An insult.*Banned/).waitFor();
    for (const about of [/An insult/, /Erased player/]) {
      expect(await row(page, about).getByRole('button').allTextContents()).toEqual(['Uphold', 'Dismiss']);
    }
    await confirm(page, row(page, /An insult/), 'Uphold');
    await chat.getByText('removed by an admin').waitFor();
    expect(await chat.innerText()).not.toContain('An insult');
    await row(page, /An insult.*Removed.*Upheld/).waitFor();
    await screenshot(page, 'moderation');

    await page.goto(`/play/lobby/?id=${lobby.id}`);
    await confirm(page, page.getByRole('listitem').filter({ hasText: 'Another' }), 'Remove');
    await until(async () => (await chat.getByText('removed by an admin').count()) === 2);
  });

  it("leads from a player's report of a match to its moment, reveals that moment, and acts from there", async () => {
    const [cheat, rival] = await pair('Cheat', 'Rival');
    const { id, version } = await startMatch([cheat, rival], { options: { missions: true } });
    const table = await openPage(node, `/play/match/?id=${id}`, { as: rival });
    await button(table, 'Report').click();
    await table.getByLabel('What is wrong').fill('Sees my cards');
    await table.keyboard.press('Enter');
    await table.getByText('The admins have it').waitFor();
    await playOn([cheat, rival], id, (match) => match.version > version + 5);

    const page = await openPage(node, '/admin/moderation/', { as: admin });
    await row(page, /Conquest at event \d+ ?: Cheat ?, Rival.*Sees my cards/)
      .getByRole('link')
      .first()
      .click();
    const shows = (event) => page.getByLabel('This event').getByText(`Event ${event}`, { exact: true }).waitFor();
    await shows(version);
    await page.getByRole('slider').fill(String(version + 2));
    await shows(version + 2);
    await button(page, 'Reveal').click();
    await giveReason(page);
    await until(async () => (await region(page, 'Picture').getByText('Mission:').count()) === 2);
    await shows(version + 2);
    await screenshot(page, 'moderation-replay');

    const panel = region(page, 'Moderation');
    await confirm(page, panel, 'Abort');
    await confirm(page, panel.getByRole('listitem').filter({ hasText: 'Cheat' }), 'Ban');
    await panel.getByText('Banned').waitFor();
    expect((await readMatch(rival, id)).status).toBe('ABORTED');
    await shows(version + 2);
  });

  it('aborts the match that was aimed at, and names it, though a newer one has begun', async () => {
    const [ann, bob] = await pair('Ann', 'Bob');
    const aimed = await startMatch([ann], { bots: 1 });
    const page = await openPage(node, '/admin/matches/?status=ACTIVE', { as: admin });
    await button(row(page, /Ann/), 'Abort').hover();
    const newer = await startMatch([bob], { bots: 1 });
    await button(page, 'Show 1 new').waitFor();
    await page.mouse.down();
    await page.mouse.up();
    await dialog(page).getByRole('heading', { name: 'Abort the Conquest match of Ann and Bot 2?' }).waitFor();
    expect(await dialog(page).innerText()).toContain(aimed.id.slice(0, 8));
    await giveReason(page);
    await until(async () => (await readMatch(ann, aimed.id)).status === 'ABORTED');
    expect((await readMatch(bob, newer.id)).status).toBe('ACTIVE');
  });

  it("keeps a one-time password through a stray click, copies it, and finds it in the audit by the player's name", async () => {
    const [player] = await pair('Forgetful');
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await openPage(node, `/admin/players/player/?id=${player.id}`, { as: admin, permissions });
    await button(page, 'Reset password').click();
    await giveReason(page);
    await page.getByLabel('The new password').waitFor();
    await page.mouse.click(5, 5);
    await button(page, 'Copy').click();
    await button(page, 'Copied').waitFor();
    await screenshot(page, 'moderation-password');
    const password = await page.evaluate('navigator.clipboard.readText()');
    expect((await logIn(node, { email: player.account.email, password })).id).toBe(player.id);

    await page.goto('/admin/audit/');
    await page.getByLabel('On', { exact: true }).fill('forget');
    await page.waitForURL(/forget/);
    await until(async () => (await page.locator('tbody tr').count()) === 1);
    await row(page, /Reset password.*Forgetful/).waitFor();
  });

  it('tells a player in a match that its log-in has ended, and that it is banned until it no longer is', async () => {
    const [player, rival] = await pair('Unlucky', 'Lucky');
    const { id } = await startMatch([player, rival], { game: 'shelfie' });
    const page = await openPage(node, `/play/match/?id=${id}`, { as: player });
    await button(page, 'Resign').waitFor();
    await admin.ask(on(player, 'endTokens'));
    await page.getByRole('alert').getByText('You have been logged out').waitFor();
    await page.getByText('Spectating').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await screenshot(page, 'logged-out');
    await button(page, 'Log in again').click();
    await page.getByLabel('Email').fill(player.account.email);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await button(page, 'Resign').waitFor();
    expect(await page.getByText('You have been logged out').count()).toBe(0);

    const ends = new Date(node.clock.now() + 3 * 86_400_000).toISOString();
    await admin.ask(mutation('banAccount', { accountId: player.id, reason: 'Cheating.', until: ends }));
    await page.getByRole('heading', { name: 'You are banned' }).waitFor();
    await page.getByText('This account is banned for another 3 days: Cheating.').waitFor();
    await screenshot(page, 'banned');
    await admin.ask(on(player, 'liftBan'));
    await page.getByRole('heading', { name: 'Shelfie' }).waitFor();
    expect(await page.getByText(/banned/).count()).toBe(0);

    await button(page, 'Log out').click();
    await page.getByText('Spectating').waitFor();
    expect(await page.getByText('You have been logged out').count()).toBe(0);
  });

  it("shows whole figures, every button and the whole menu on a phone, with the ledger's owners and today's challenge", async () => {
    beginNextDay(node);
    const [seller, buyer] = [await newcomer(node, 'A seller with a very long name indeed'), await customer(node, 500)];
    await buy(buyer, await list(seller, seller.backpack[0], 470));
    const { player } = buyer;
    await player.ask(mutation('startDaily', { game: 'crawler' }));
    await startMatch([player], { bots: 1 });
    await gather([player]);

    const page = await openPage(node, BLANK, { as: admin, ...PHONE });
    const rows = {
      '': /Reporting/,
      'economy/ledger/': new RegExp(`${player.account.name}.*Purchase.*-470`),
      'economy/': /470/,
      'matches/': /Abort/,
      'lobbies/': /Close lobby/,
      'moderation/': /Uphold/,
      'projections/': /Rebuild/,
      // Which events are the newest is up to the bots and the timers.
      'events/': /(lobby|match)-\w{8}/,
      'audit/': /For the test/,
      [`players/player/?id=${player.id}`]: /Crawler.*Abort/,
    };
    for (const [path, text] of Object.entries(rows)) {
      await page.goto(`/admin/${path}`);
      await row(page, text).first().waitFor();
      expect([path, await page.evaluate(cutOff)]).toEqual([path, []]);
      await screenshot(page, `phone-${path.replace(/\?.*|\W/g, '')}`);
    }
    await confirm(page, region(page, 'Today’s daily challenges'), 'Abort');
    await row(page, /Crawler.*Aborted/).waitFor();
  });
});
