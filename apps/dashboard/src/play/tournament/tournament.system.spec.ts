import { button, describeWith, idIn, inspect, JOIN_TOURNAMENT, link, logIn, openPage } from '@rollbook/harness';
import { openTournament, PAGES, PHONE, race, readTournament, region, register, RESIGN } from '@rollbook/harness';
import { screenshot, startNode, stayUpFor, StoppedClock, TO_START_MS, until } from '@rollbook/harness';

/** Past the break between two rounds, and so far past it that the sweep of timers acts at once. */
const TO_NEXT_ROUND_MS = 5000;

describeWith(['Chromium'], 'a tournament in the browser', () => {
  let node, ada, bob, cy, dee;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES, games: [await race({ goal: 1 })], clock: new StoppedClock() });
    [ada, bob, cy, dee] = await Promise.all(['Ada', 'Bob', 'Cy', 'Dee'].map((name) => register(node, { name })));
  });

  it('is opened, joined and played to its podium, at a desk and on a phone', async () => {
    const desk = await openPage(node, '/play/tournaments/', { as: ada });
    await button(desk, 'New tournament').click();
    await desk.getByLabel('Name', { exact: true }).fill('The <b>Friday</b> Open');
    await desk.getByLabel('Format').selectOption('Swiss');
    await desk.getByLabel('Rounds').fill('2');
    await desk.getByLabel('Tournament password').fill('sesame');
    await inspect(desk, 'tournament-form');
    await button(desk, 'Create the tournament').click();
    const id = await idIn(desk, 'tournament');
    await button(desk, 'Join').click();
    await button(desk, 'Withdraw').waitFor();

    const phone = await openPage(node, '/play/tournaments/', { as: bob, ...PHONE });
    const listed = region(phone, 'Coming up').getByText('The <b>Friday</b> Open');
    await listed.waitFor();
    await screenshot(phone, 'tournaments-phone');
    await listed.click();
    await phone.getByText('Only its players can see who plays').waitFor();
    await phone.getByLabel('Tournament password').fill('sesame');
    await button(phone, 'Join').click();
    await button(region(phone, 'Players'), 'Ada').waitFor();
    for (const player of [cy, dee]) await player.ask(JOIN_TOURNAMENT, { id, password: 'sesame' });

    const players = [ada, bob, cy, dee];
    /** Both pages are taken to their matches, each of which the later of the four resigns. */
    async function playRound(round, meanwhile = async () => undefined) {
      const { tables } = await until(async () => {
        const now = await readTournament(ada, id);
        return now.round === round && now.tables.length === 2 && now;
      });
      const seats = (table) =>
        players.filter((player) => table.players.some(({ account }) => account.id === player.id));
      const matchOf = (player) => tables.find((table) => seats(table).includes(player)).matchId;
      await desk.waitForURL(`**/play/match/?id=${matchOf(ada)}`);
      await phone.waitForURL(`**/play/match/?id=${matchOf(bob)}`);
      await meanwhile();
      for (const table of tables) await seats(table)[1].ask(RESIGN, { id: table.matchId });
      await until(async () => (await readTournament(ada, id)).tables.length === 0);
    }

    const { startsAt } = await readTournament(ada, id, 'startsAt');
    await stayUpFor(Date.parse(startsAt) - node.clock.now() + 2000, node);
    await playRound(1, async () => {
      await link(desk, 'Standings').click();
      await link(desk, 'Go to your match').waitFor();
      await region(desk, 'In play').getByText('Dee').waitFor();
      await inspect(desk, 'tournament-running');
    });
    await phone.getByText('you will be taken to your next match').waitFor();
    await screenshot(phone, 'tournament-match-phone');
    await stayUpFor(TO_NEXT_ROUND_MS, node);
    await playRound(2);

    for (const page of [desk, phone]) {
      await link(region(page, 'Result'), 'Back to the tournament').click();
      const winner = region(page, 'Podium').getByRole('listitem').first();
      expect(await winner.innerText()).toMatch(/^Ada\s+2 points\s+1$/);
    }
    await desk.getByText('You finished in place 1, with 2 points.').waitFor();
    await screenshot(desk, 'tournament-podium');
    await screenshot(phone, 'tournament-podium-phone');
    await button(region(desk, 'Standings'), 'Dee').click();
    const results = desk.getByRole('dialog').getByRole('row').filter({ hasText: 'Forfeited' });
    await until(async () => (await results.count()) === 2);
    await inspect(desk, 'tournament-results');
  });

  it('lets an admin watch an arena and cancel it', async () => {
    const id = await openTournament(node, [cy, dee], { minutes: 30 });
    await stayUpFor(TO_START_MS + 2000, node);
    const page = await openPage(node, `/play/tournament/?id=${id}`, { as: await logIn(node), colorScheme: 'dark' });
    await region(page, 'In play').getByRole('link', { name: /Dee/ }).waitFor();
    await screenshot(page, 'tournament-arena-dark');
    await button(page, 'Cancel it').click();
    await page.getByLabel('Reason').fill('A test.');
    await page.keyboard.press('Enter');
    await page.getByText('An admin cancelled it.').waitFor();
  });
});
