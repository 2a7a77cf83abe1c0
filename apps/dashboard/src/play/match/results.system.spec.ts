import { catalog } from '@rollbook/catalog';
import { defineGame, outcomeByScore } from 'rollbook/engine';
import { ACT, describeWith, logIn, openPage, PAGES, readMatch, register, RESIGN } from '@rollbook/harness';
import { screenshot, startMatch, startNode, until } from '@rollbook/harness';
import pontoon from '../../../../../examples/bare/pontoon';
import { button, inspect, region } from '@rollbook/harness';

const ROLL = { type: 'Roll', count: 1 };
const hasRolled = ({ hands }, seat) => hands[seat].open.length > 0;
const endingAtOnce = (id, scores) =>
  defineGame({
    ...pontoon,
    id,
    outcome: (state) => (hasRolled(state, 0) ? outcomeByScore('FIRST_ROLL', scores) : null),
  });
const GAMES = [
  endingAtOnce('level', [5, 5]),
  endingAtOnce('firstwins', [9, 5]),
  defineGame({ ...pontoon, id: 'knockout', eliminated: (state) => (hasRolled(state, 0) ? [0] : []) }),
];

describeWith(['Chromium'], 'the result of a match', () => {
  let node, ada, ben, cy;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES, games: [...catalog, ...GAMES] });
    [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => register(node, { name })));
  });
  const open = (id) => openPage(node, `/play/match/?id=${id}`, { as: ada });
  const heading = (page, name) => region(page, 'Result').getByRole('heading', { name });
  const listed = (page, id) => page.locator(`a[href$="${id}"]`);
  const seatsOn = (page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');

  async function resign(page) {
    await button(page, 'Resign').click();
    await button(page, 'Yes, resign').click();
  }

  it('comes at once for a player who resigns against two bots', async () => {
    const { id } = await startMatch([ada], { bots: 2 });
    const page = await open(id);
    await resign(page);
    await heading(page, 'You forfeited').waitFor();
    await button(page, 'Rematch').waitFor();
    expect(await region(page, 'Result').getByRole('listitem').allTextContents()).toEqual([
      '1. Bot 2',
      '1. Bot 3',
      '3. Ada forfeited',
    ]);
    await screenshot(page, 'result-forfeited');
    await page.goto('/play/');
    await listed(page, id).getByText('Forfeited').waitFor();
  });

  it('tells a player who is out while others play on, with no aim and no Resign', async () => {
    const { id } = await startMatch([ada, ben, cy], { options: { rules: 'BALANCED', missions: true } });
    const page = await open(id);
    const aims = page.getByText(/^You play|^Mission:/);
    await until(async () => (await aims.count()) === 2);
    await resign(page);
    await page.getByText('You are out. You resigned').waitFor();
    expect(await aims.count()).toBe(0);
    expect(await button(page, 'Resign').count()).toBe(0);
    await inspect(page, 'result-out');
    await page.getByRole('link', { name: 'Play again' }).click();
    await listed(page, id).getByText('You are out').waitFor();

    const knockout = await startMatch([ada, ben, cy], { game: 'knockout' });
    await page.goto(`/play/match/?id=${knockout.id}`);
    await button(page, 'Roll: count 1').click();
    await page.getByText('You are out. You were eliminated').waitFor();
    expect(await button(page, 'Resign').count()).toBe(0);
  });

  it('is a forfeit on every page when a stand-in wins', async () => {
    const { id } = await startMatch([ada, ben], { game: 'firstwins' });
    const page = await open(id);
    await (await logIn(node)).ask(`mutation { seatBot(matchId: "${id}", seat: 0, reason: "Away.") { __typename } }`);
    await heading(page, 'You forfeited').waitFor();
    await page.getByText('The match ended, won by Ben. Ada forfeited.').first().waitFor();

    for (const [player, result] of [
      [ada, 'Forfeited'],
      [ben, 'Won'],
    ]) {
      await page.goto(`/play/player/?id=${player.id}`);
      await listed(page, id).getByText(result).waitFor();
    }
    await page.goto('/replay/');
    await page.getByText('Ben won; Ada forfeited').waitFor();
    await page.goto(`/replay/?id=${id}`);
    await seatsOn(page).first().waitFor();
    expect(await seatsOn(page).allTextContents()).toEqual(['AdaForfeited', 'BenWon']);
  });

  it('is no win when it is a draw', async () => {
    const { id } = await startMatch([ada, ben], { game: 'level' });
    await ada.ask(ACT, { id, action: ROLL });
    const page = await open(id);
    await heading(page, 'You drew').waitFor();
    await page.goto('/play/');
    await listed(page, id).getByText('Drew').waitFor();
  });

  it('cannot be given to another name or match by editing its record', async () => {
    const [mine, other] = [
      await startMatch([ada, ben], { game: 'shelfie' }),
      await startMatch([cy, ben], { game: 'shelfie' }),
    ];
    await ben.ask(RESIGN, { id: mine.id });
    const record = (await readMatch(ada, mine.id, 'record')).record.replace('"Ada"', '"Mallory"');
    const ofFirstRelease = record.replace(/,"checksum":"\w+"/, '').replace(/"tableVersion":\d+,?/, '');
    const page = await openPage(node, '/replay/');
    const openFile = (text) =>
      page
        .getByLabel('Open a record')
        .setInputFiles({ name: 'r.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });

    await openFile(record.replaceAll(mine.id, other.id));
    await page.getByText("do not fit the header's checksum").waitFor();
    await openFile(ofFirstRelease.replaceAll(mine.id, other.id));
    await page.getByText('on this server was played under another commitment').waitFor();

    await openFile(record);
    await page.getByText('these are the ones that this server has').waitFor();
    expect(await seatsOn(page).allTextContents()).toEqual(['AdaWon', 'BenForfeited']);
    await button(page, 'Close the file').click();

    await openFile(ofFirstRelease.replaceAll(mine.id, 'elsewhere'));
    await page.getByText("The names and the match's id are unproven").waitFor();
    expect(await seatsOn(page).allTextContents()).toEqual(['Mallory(unproven)Won', 'Ben(unproven)Forfeited']);
    await inspect(page, 'record-unproven');
  });
});
