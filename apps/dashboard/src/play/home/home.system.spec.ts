import { button, describeWith, fillRegistration, gather, idIn, inspect, logIn, openPage } from '@rollbook/harness';
import { PAGES, PASSWORD, readLobby, readMatch, region, register, registerMany, startMatch } from '@rollbook/harness';
import { startNode, TestClock, until, verifyDice, Visitor } from '@rollbook/harness';
import { beginNextDay } from '../../../../../libs/matches/src/solo/solo.fixture';

describeWith(['Chromium'], 'the way to a match', () => {
  let node;
  beforeAll(async () => {
    // No challenge ends during the tests.
    const clock = new TestClock();
    beginNextDay({ clock });
    node = await startNode(undefined, { pages: PAGES, clock });
  });

  async function resign(page) {
    await button(page, 'Resign').click();
    await button(page, 'Yes, resign').click();
    await region(page, 'Result').waitFor();
  }

  it('takes a stranger from the front page to a match against bots, with rules and a hint', async () => {
    const page = await openPage(node, '/');
    await page.getByRole('link', { name: 'Play now' }).click();
    await region(page, 'Platformer').locator('[inert] img').first().waitFor();
    await inspect(page, 'home-stranger');
    await button(region(page, 'Conquest'), 'Play against bots').click();
    await fillRegistration(page, 'Newcomer', 'short');
    await page.getByRole('dialog').getByText('A password must have from 8').waitFor();
    await fillRegistration(page, 'Newcomer');

    await idIn(page, 'match');
    await page.getByText('You play').waitFor();
    await button(page, 'Rules').click();
    await page.getByText('the defender wins a tie').waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Hint').click();
    const [, units, place] = /put (\d+ units?) on (.*)\./.exec(await page.getByText('The bot suggests').innerText());
    await button(page, 'Play it').click();
    await page.getByText(`Newcomer put ${units} on ${place}.`).waitFor();
  });

  it('lets a guest play with nothing typed, come back after logging out, and register', async () => {
    const page = await openPage(node, '/play/');
    await button(region(page, 'Dungeon'), 'Play').click();
    await button(page, 'Play as a guest').click();
    await button(page, 'Enrol').click();
    await button(page, 'Start a run').waitFor();
    const id = await idIn(page, 'match');

    await button(page, 'Log out').click();
    await page.goto('/play/account/');
    await button(page, 'Go on as the same guest').click();
    await button(page.getByRole('banner'), 'Register').click();
    await fillRegistration(page.getByRole('dialog'), 'Settled');
    await region(page, 'Your email').waitFor();
    expect(await button(page, 'Send a new link').count()).toBe(0);
    const elsewhere = await logIn(node, { email: 'settled@example.test', password: PASSWORD });
    expect(await elsewhere.ask('{ me { characters { id } } }')).toEqual({ characters: [{ id }] });
    expect(await page.evaluate('localStorage["rollbook.guest"]')).toBeUndefined();
  });

  it('starts a solo game with options, keeps it saved, and verifies its dice', async () => {
    const player = await register(node);
    await startMatch([player], { bots: 1 });
    const page = await openPage(node, '/play/', { as: player, colorScheme: 'dark' });
    const card = region(page, 'Crawler');
    await button(card, 'Rules').click();
    await page.getByRole('row', { name: /^drink a potion \d/ }).waitFor();
    expect(await page.getByRole('row', { name: 'a bandit, an orc, a troll' }).locator('svg').count()).toBe(3);
    await page.keyboard.press('Escape');
    await button(card, 'Play').click();
    await inspect(page, 'crawler-start');
    await page.getByLabel('Class').selectOption('Thief');
    await button(page, 'Start').dblclick();
    const id = await idIn(page, 'match');
    expect(await readMatch(player, id, 'options')).toMatchObject({ options: { class: 'THIEF' } });

    await page.goBack();
    await card.getByRole('link', { name: 'Continue' }).waitFor();
    expect(await region(page, 'Your matches').getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringMatching(/Conquest[^]*Your turn/),
      expect.stringMatching(/Crawler[^]*Saved/),
    ]);
    await inspect(page, 'home');
    await card.getByRole('link', { name: 'Continue' }).click();
    await resign(page);
    expect(await verifyDice(page)).toMatch(/The dice check out[^]*saw before the match began/);
    await button(page, 'Play again').click();
    await button(page, 'Resign').waitFor();
    expect(await readMatch(player, await idIn(page, 'match'), 'status options')).toMatchObject({
      status: 'ACTIVE',
      options: { class: 'THIEF' },
    });
  });

  it('gives one try at the daily challenge, without hints, and lists its score', async () => {
    const player = await register(node);
    const page = await openPage(node, '/play/', { as: player, timezoneId: 'Asia/Kolkata' });
    await button(region(page, 'Crawler'), 'Daily challenge').click();
    await page.getByText(/until \w+day 05:30/).waitFor();
    expect(await page.getByRole('dialog').locator('label').allTextContents()).toEqual(['Class']);
    await button(page, 'Start').click();
    await button(page, 'Resign').waitFor();
    await page.getByText(/^Challenge of \d+ [A-Z][a-z]+ \d{4}$/).waitFor();
    expect(await button(page, 'Hint').count()).toBe(0);
    await resign(page);
    await page.goBack();
    await page.getByRole('link', { name: 'Your try of today' }).waitFor();
    await region(page, 'Crawler').getByRole('link', { name: 'High scores' }).click();
    await page.getByLabel('Board', { exact: true }).selectOption('Daily challenge');
    await page.getByRole('table').getByRole('link', { name: player.account.name }).waitFor();
  });

  it('pairs a quick match, and shows its result on the leaderboard and the profile', async () => {
    const [player, rival] = await registerMany(node, 2);
    const page = await openPage(node, '/play/', { as: player });
    await button(region(page, 'Shelfie'), 'Quick match').click();
    await button(page, 'Stop looking').waitFor();
    await inspect(page, 'queue');
    await rival.ask('mutation { joinQuickMatch(game: "shelfie") { status } }');
    await resign(page);
    await page.getByText(/rating 1500 → 1[0-4]\d\d/).waitFor();

    await page.goto('/play/leaderboards/?game=shelfie');
    await page.getByRole('row', { name: new RegExp(`^1 ${rival.account.name}`) }).waitFor();
    await inspect(page, 'leaderboard');
    await page.getByRole('link', { name: rival.account.name }).click();
    await region(page, 'Matches').getByText('Won').waitFor();
    await inspect(page, 'profile');
  });

  it('finds a private lobby, refuses a wrong password, and lets its heir seat bots', async () => {
    const [host, guest] = await registerMany(node, 2);
    const { id } = await gather([host], { password: 'sesame' });
    const page = await openPage(node, '/play/lobbies/', { as: guest });
    const row = page.getByRole('link', { name: 'Only its players see who is in it' });
    await row.waitFor();
    await inspect(page, 'lobbies');
    await row.click();
    await page.getByLabel('Lobby password').fill('barley');
    await button(page, 'Take a seat').click();
    await region(page, 'Seats').getByText('That is not the password of this lobby.').waitFor();
    await page.getByLabel('Lobby password').fill('sesame');
    await page.keyboard.press('Enter');
    await button(page, 'I am ready').waitFor();

    await host.ask('mutation ($id: ID!) { leaveLobby(lobbyId: $id) { id } }', { id });
    await button(page, 'Add a bot').click();
    await button(page, 'Remove Bot 2').click();
    await button(page, 'Start now').waitFor({ state: 'detached' });
    expect((await readLobby(guest, id)).seats).toHaveLength(1);
    await button(page, 'Add a bot').click();
    await button(page, 'Start now').click();
    expect(await idIn(page, 'match')).toBe((await readLobby(guest, id)).match.id);
    await button(page, 'Finish placing').waitFor();
  });

  it('keeps a private word private when its reader leaves, and tells a player who is removed', async () => {
    const [host, player, leaver] = await registerMany(node, 3);
    const { id } = await gather([host, player, leaver]);
    const page = await openPage(node, `/play/lobby/?id=${id}`, { as: player });
    const to = page.getByLabel('To', { exact: true });
    await to.selectOption(leaver.account.name);
    await leaver.ask('mutation ($id: ID!) { leaveLobby(lobbyId: $id) { id } }', { id });
    await to.getByRole('option', { name: /has left/, selected: true }).waitFor({ state: 'attached' });
    await to.selectOption('Everyone');
    await page.getByLabel('Message', { exact: true }).fill('Just us now');
    await page.keyboard.press('Enter');
    await page.getByText(`${player.account.name}: Just us now`).waitFor();

    await host.ask('mutation ($id: ID!, $who: ID!) { kickPlayer(lobbyId: $id, accountId: $who) { id } }', {
      id,
      who: player.id,
    });
    await page.getByText('You no longer have a seat here.').waitFor();
  });

  it('changes the name and the password, and makes and revokes an API token', async () => {
    const [player, other] = await registerMany(node, 2);
    const page = await openPage(node, '/play/account/', { as: player });
    await page.getByLabel('Name', { exact: true }).fill(other.account.name);
    await button(page, 'Change the name').click();
    await region(page, 'Your name').getByRole('alert').waitFor();
    await page.getByLabel('Name', { exact: true }).fill('Renamed');
    await button(page, 'Change the name').click();
    await page.getByRole('banner').getByText('Renamed').waitFor();

    await page.getByLabel('What it is for').fill('my bot');
    await button(page, 'Make a token').click();
    const script = new Visitor(node.url, await page.getByLabel('The new token').inputValue());
    expect(await script.ask('{ me { name } }')).toEqual({ name: 'Renamed' });
    await inspect(page, 'settings');
    await button(page, 'Revoke my bot').click();
    await until(async () => (await script.send('{ me { id } }')).errors);

    await region(page, 'Your password').getByLabel('Current password').fill(PASSWORD);
    await page.getByLabel('New password').fill('another good password');
    await button(page, 'Change the password').click();
    await page.getByText('The password is changed').waitFor();
    expect((await logIn(node, { email: player.account.email, password: 'another good password' })).id).toBe(player.id);
  });
});
