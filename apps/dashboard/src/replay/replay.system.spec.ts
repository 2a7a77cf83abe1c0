import { readFileSync } from 'node:fs';
import { catalog } from '@rollbook/catalog';
import { defineGame, verifyRecord } from 'rollbook/engine';
import { accessibilityFaults, ACT, becomes, button, describeWith, eventsOf, logIn, openPage } from '@rollbook/harness';
import { PAGES, PHONE, playOn, playOnce, readMatch, register, RESIGN, screenshot, startMatch } from '@rollbook/harness';
import { startNode } from '@rollbook/harness';
import { shelfie } from '@rollbook/shelfie';
import { inTurn } from '../../../../libs/engine/src/testing/counting.fixture';
import { recordFile, recordOf } from './records.fixture';

const unpictured = defineGame({ ...shelfie, id: 'unpictured', title: 'Unpictured' });

const shows = (page, version) => page.getByLabel('This event').getByText(`Event ${version}`, { exact: true }).waitFor();
const picture = (page) => page.getByRole('region', { name: 'Picture' });
const viewersOn = (page) => page.getByLabel('Viewer').locator('option').allTextContents();
const missionsOn = (page, count) => becomes(() => picture(page).getByText('Mission:').count(), count);

async function scrubTo(page, version) {
  await page.getByRole('slider').fill(String(version));
  await shows(page, version);
}

describeWith(['Chromium'], 'the replay page', () => {
  let node, admin, ada, ben;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES, games: [...catalog, unpictured, inTurn] });
    [admin, ada, ben] = await Promise.all([
      logIn(node),
      register(node, { name: 'Ada' }),
      register(node, { name: 'Ben' }),
    ]);
  });

  it.each([
    ['conquest', 'Map', 'BattleFought'],
    ['shelfie', 'Board', 'TilesTaken'],
    ['dungeon', 'Explored rooms', 'EnemyAttacked'],
    ['crawler', /^Room \d+ of level/, 'MonsterHit'],
    ['platformer', /^Level \d+, with the hero/, 'InputsPlayed'],
  ])('opens a record of %s from a file, and scrubs it', async (game, drawing, type) => {
    const page = await openPage(node, '/replay/');
    await page.getByLabel('Open a record').setInputFiles(recordFile(game));
    const lines = recordOf(game).trimEnd().split('\n');
    await shows(page, lines.length - 1);

    await scrubTo(page, 1);
    const atFirst = await picture(page).innerHTML();
    const middle = lines.findLastIndex(
      (line, index) => index < lines.length * 0.7 && line.includes(`"${game}.${type}`),
    );
    await scrubTo(page, middle);
    await picture(page).getByRole('group', { name: drawing, exact: true }).waitFor();
    expect(await picture(page).innerHTML()).not.toBe(atFirst);
    await screenshot(page, `replay-${game}`);

    await page.getByRole('tab', { name: 'JSON' }).click();
    expect(JSON.parse(await page.getByLabel('The event as JSON').innerText()).event).toMatchObject(
      JSON.parse(lines[middle]).data,
    );
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: 'dark' });
    await screenshot(page, `replay-${game}-phone`);
  });

  it('names the line of an edited record', async () => {
    const page = await openPage(node, '/replay/');
    const buffer = Buffer.from(recordOf('conquest').replace(/"attackerLoses":\d/, '"attackerLoses":7'));
    await page.getByLabel('Open a record').setInputFiles({ name: 'edited.jsonl', mimeType: 'text/plain', buffer });
    await page.getByText(/^Line \d+ is not sound/).waitFor();
  });

  describe('of a finished match', () => {
    let id, events, battle;
    beforeAll(async () => {
      const players = [ada, ben, await register(node, { name: 'Cleo' }), await register(node, { name: 'Dev' })];
      ({ id } = await startMatch(players, { password: 'only for us', options: { missions: true } }));
      await playOn(players, id, ({ version }) => version > 120);
      // One may be out already, and the last cannot resign.
      for (const player of players) await player.send(RESIGN, { id });
      events = await eventsOf(ada, id, 'version type text data');
      battle = events.findLast(({ type }) => type === 'BattleFought');
    });

    it('opens at a link, with the sentence, action, dice and changes, as any viewer', async () => {
      const page = await openPage(node, `/replay/?id=${id}&at=${battle.version}`, { as: ada });
      const details = page.getByLabel('This event');
      await details.getByText(battle.text).waitFor();
      await details.getByText(`attack, from ${battle.data.from}`).waitFor();
      const dice = await details
        .getByRole('img', { name: /on a d6/ })
        .evaluateAll((all) => all.map((die) => parseInt(die.ariaLabel)));
      expect(dice.toSorted()).toEqual([...battle.data.attackDice, ...battle.data.defendDice].toSorted());
      await details
        .getByText(new RegExp(`board › (${battle.data.from}|${battle.data.to}) › units`))
        .first()
        .waitFor();
      await missionsOn(page, 4);
      await screenshot(page, 'replay');

      await page.getByLabel('Viewer').selectOption('As a spectator');
      await missionsOn(page, 0);
      await page.getByLabel('Viewer').selectOption('As Ben');
      await missionsOn(page, 1);
      await button(page, 'Link').click();
      await page.goto(await page.getByLabel('Address').inputValue());
      await shows(page, battle.version);
      await missionsOn(page, 1);
    });

    it('steps and plays by keys, and stops at the end', async () => {
      const page = await openPage(node, `/replay/?id=${id}&at=nonsense&as=9`, { as: ada });
      const last = events.length;
      await shows(page, last);
      const steps = [
        ['Home', 1],
        ['ArrowLeft', 1],
        ['ArrowRight', 2],
        ['Shift+ArrowRight', 12],
        ['End', last],
        ['Shift+ArrowLeft', last - 10],
      ];
      for (const [key, version] of steps) {
        await page.keyboard.press(key);
        await shows(page, version);
      }
      await page.waitForURL(new RegExp(`at=${last - 10}$`));
      for (const key of ['+', '+', '+', 'Space']) await page.keyboard.press(key);
      expect(await page.getByLabel('Speed').inputValue()).toBe('8');
      await shows(page, last);
      await button(page, 'Play').waitFor();
    });

    it('verifies the dice in the browser, and downloads the record of a private match', async () => {
      const page = await openPage(node, `/replay/?id=${id}`, { as: ben });
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Record').click()]);
      const { header } = verifyRecord(catalog, readFileSync(await download.path(), 'utf8'));
      expect(header.match).toBe(id);

      await button(page, 'Verify the dice').click();
      for (const [commitment, verdict] of [
        ['0'.repeat(64), 'another commitment'],
        [header.commitment, 'follow from your commitment'],
      ]) {
        await page.getByLabel('Commitment').fill(commitment);
        await page.keyboard.press('Enter');
        await page.getByText(verdict).waitFor();
      }
      await screenshot(page, 'replay-verified');
    });

    it('tells an outsider that it is private', async () => {
      const page = await openPage(node, `/replay/?id=${id}`);
      await page.getByText('This match is private.').waitFor();
    });
  });

  it('follows a live match from the seat of its player, and opens it when it ends', async () => {
    const { id, version } = await startMatch([ada, ben], { options: { missions: true } });
    const page = await openPage(node, `/replay/?id=${id}&as=everything`, { as: ada });
    await shows(page, version);
    await missionsOn(page, 1);
    expect(await viewersOn(page)).toEqual(['As Ada', 'As a spectator']);
    await shows(page, (await playOnce(ben, id)).version);
    await page.getByText('Hidden until the match is over').first().waitFor();

    await scrubTo(page, 2);
    const { version: newest } = await playOnce(ada, id);
    await page.getByText(`2 / ${newest}`).waitFor();
    await button(page, 'Follow live').click();
    await shows(page, newest);

    await ben.ask(RESIGN, { id });
    await button(page, 'Verify the dice').waitFor();
    expect(await viewersOn(page)).toEqual(['Everything', 'As a spectator', 'As Ada', 'As Ben']);
  });

  it('shows an admin a live match as a spectator, until it gives a reason', async () => {
    const { id, version } = await startMatch([ada, ben], { options: { missions: true } });
    const page = await openPage(node, '/admin/matches/', { as: admin });
    await page.getByRole('link', { name: 'Watch' }).first().click();
    await shows(page, version);
    expect(page.url()).toContain(id);
    expect(await viewersOn(page)).toEqual(['As a spectator']);
    await missionsOn(page, 0);

    await button(page, 'Verify on the server').click();
    await button(page, 'Verify').click();
    await page.getByText(`All ${version} events follow`).waitFor();
    await page.keyboard.press('Escape');

    await button(page, 'Reveal').click();
    await page.getByLabel('Reason').fill('A report of collusion');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await missionsOn(page, 2);
    await screenshot(page, 'replay-revealed');
    await button(page, 'Back to watching').click();
    await page.getByText('Live', { exact: true }).waitFor();
    await missionsOn(page, 0);
  });

  it('strikes out a move whose takeback is on a later page of the log', async () => {
    const { id } = await startMatch([ada, ben], { game: 'counting' });
    const players = [ada, ben];
    const send = (player, call) => player.ask(`mutation { ${call} { version } }`);
    const count = (seat) => players[seat].ask(ACT, { id, action: { type: 'Count' } });
    let match = await readMatch(ada, id);
    while (match.version < 98) match = await count(match.toAct[0]);
    const [[seat], move] = [match.toAct, match.version + 1];
    await count(seat);
    await send(players[seat], `makeOffer(matchId: "${id}", kind: TAKEBACK)`);
    await send(players[1 - seat], `answerOffer(matchId: "${id}", accept: true)`);

    const page = await openPage(node, `/replay/?id=${id}&at=${move}`);
    await page.locator('[aria-current=step] del').waitFor();
    expect(await page.getByRole('list', { name: 'Events' }).locator('del').count()).toBe(1);
    await button(page, 'Later events').waitFor();
  });

  it('shows the text picture of any other game', async () => {
    const { id } = await startMatch([ada, ben], { game: 'unpictured' });
    const page = await openPage(node, `/replay/?id=${id}`, { as: ada });
    expect(await page.getByLabel('The match as text').textContent()).toBe((await readMatch(ada, id, 'text')).text);
  });
});
