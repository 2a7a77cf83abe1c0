import { becomes, button, describeWith, gather, idIn, inspect, link, logIn, openPage, PAGES } from '@rollbook/harness';
import { readLobby, region, registerMany, RESIGN, SET_READY, startMatch, startNode, until } from '@rollbook/harness';

const LEAVE = 'mutation ($id: ID!) { leaveLobby(lobbyId: $id) { id } }';

describeWith(['Chromium'], 'tables in the browser', () => {
  let node, ann, bob;
  beforeAll(async () => (node = await startNode(undefined, { pages: PAGES })));
  beforeEach(async () => ([ann, bob] = await registerMany(node, 2)));

  async function playedOut(players, form) {
    const match = await startMatch(players, { game: 'shelfie', ...form });
    await players.at(-1).ask(RESIGN, { id: match.id });
    await until(async () => (await readLobby(ann, match.lobby)).status === 'OPEN');
    return match;
  }

  it('lists lobbies of table games, names nobody in a private one, and holds still under the pointer', async () => {
    const [first, second] = [await gather([bob], { password: 'sesame' }), await gather([ann])];
    const page = await openPage(node, '/play/lobbies/');
    await becomes(
      () => page.getByLabel('Game').locator('option').allInnerTexts(),
      ['All games', 'Conquest', 'Shelfie'],
    );
    await page.getByRole('link', { name: /Only its players see who is in it/ }).hover();

    await ann.ask(LEAVE, { id: second.id });
    await page.getByText('Gone').waitFor();
    await page.mouse.down();
    await page.mouse.up();

    expect(await idIn(page, 'lobby')).toBe(first.id);
    await region(page, 'Seats').getByText('Taken').waitFor();
    expect(await page.locator('body').innerText()).not.toContain(bob.account.name);
  });

  it('shows the wait, the match that is found, and the offer of a rematch on other pages', async () => {
    const page = await openPage(node, '/play/queue/?game=shelfie', { as: ann });
    await button(page, 'Look for an opponent').click();
    await button(page, 'Stop looking').waitFor();
    await link(page, 'Leaderboards').click();
    await page.getByText('Looking for an opponent at Shelfie…').waitFor();
    await page.goto('/replay/');
    await link(page, 'See the queue').waitFor();

    const { match, lobby } = await bob.ask(
      'mutation { joinQuickMatch(game: "shelfie") { match { id } lobby { id } } }',
    );
    await page.getByText('Your match of Shelfie has begun.').waitFor();
    await inspect(page, 'match-found');
    await link(page, 'Go to the match').click();
    expect(await idIn(page, 'match')).toBe(match.id);
    await bob.ask(RESIGN, { id: match.id });
    await button(page, 'New opponent').waitFor();

    await page.goto('/play/leaderboards/');
    await until(async () => (await readLobby(bob, lobby.id)).status === 'OPEN');
    await bob.ask(SET_READY, { id: lobby.id });
    await page.getByText(`${bob.account.name} offers a rematch of Shelfie.`).waitFor();
    await link(page, 'See the offer').click();
    await page.getByText('The rated match starts when all are ready.').waitFor();
    expect(await button(page, 'Start now').count()).toBe(0);
    await button(page, 'I am ready').click();
    expect(await idIn(page, 'match')).not.toBe(match.id);
  });

  it('lets a player decline a rematch, and ask for one after the private lobby has closed', async () => {
    const { id, lobby } = await playedOut([ann, bob], { rated: true, password: 'sesame' });
    await bob.ask(SET_READY, { id: lobby });
    const page = await openPage(node, `/play/match/?id=${id}`, { as: ann });
    await region(page, 'Result').getByText(`${bob.account.name} offers a rematch.`).waitFor();
    await inspect(page, 'rematch-offer');
    await button(page, 'Decline').click();
    await until(async () => (await readLobby(bob, lobby)).seats.length === 1);
    await bob.ask(LEAVE, { id: lobby });
    await button(page, 'Decline').waitFor({ state: 'detached' });

    await button(page, 'Rematch').click();
    await button(page, 'Wait, I am not ready').waitFor();
    const next = await bob.ask(`mutation { rematch(lobbyId: "${lobby}") { match { id } } }`);
    await page.waitForURL(`**/play/match/?id=${next.match.id}`);
  });

  it('offers a new lobby to one who cannot go back to the old', async () => {
    const { id, lobby } = await playedOut([ann, bob], {});
    await ann.ask(`mutation { kickPlayer(lobbyId: "${lobby}", accountId: "${bob.id}") { id } }`);
    const page = await openPage(node, `/play/match/?id=${id}`, { as: bob });
    await button(page, 'Rematch').click();
    await page.getByText('The host has removed you from this lobby.').waitFor();
    await button(page, 'New lobby').click();
    await button(page, 'Create the lobby').click();
    expect(await idIn(page, 'lobby')).not.toBe(lobby);
  });

  it('gives a returning host a link that lets a guest in, and lists no lobby of bots', async () => {
    await playedOut([ann], { bots: 1 });
    await gather([ann], { password: 'sesame' });
    const page = await openPage(node, '/play/', { as: ann });
    const lobbies = region(page, 'Your matches').getByRole('link', { name: /Lobby$/ });
    await lobbies.first().waitFor();
    expect(await lobbies.allInnerTexts()).toEqual([expect.stringContaining('Conquest')]);
    await lobbies.click();

    const guest = await openPage(node, await page.getByLabel('Invitation link').inputValue(), { as: bob });
    await button(guest, 'Take a seat').click();
    await button(guest, 'I am ready').waitFor();
  });

  it("lets an admin strike out a cheat's results", async () => {
    const { id } = await playedOut([ann, bob], { rated: true });
    const page = await openPage(node, `/admin/players/player/?id=${ann.id}`, { as: await logIn(node) });
    await region(page, 'Ratings').getByText('1,658').waitFor();
    await button(page, 'Strike out results').click();
    await page.getByLabel('Reason').fill('Engine use');
    await page.keyboard.press('Enter');
    await page.getByText('No rated match yet').waitFor();
    await page.goto(`/play/match/?id=${id}`);
    await page.getByText('rating 1500 → 1342, struck out').waitFor();
  });
});
