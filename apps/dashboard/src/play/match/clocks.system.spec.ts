import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, confirm, describeWith, idIn, inspect, JOIN, logIn, openPage, PAGES, PHONE } from '@rollbook/harness';
import { playOnce, readMatch, region, register, RESIGN, runRollbook, scratchFolder } from '@rollbook/harness';
import { screenshot, startMatch, startNode, stayUpFor, StoppedClock, until, wholeInWindow } from '@rollbook/harness';
import { catalog } from '@rollbook/catalog';
import { playAs } from '../../../../../libs/terminal/src/player.fixture';

const BLITZ = { game: 'shelfie', seats: 2, clock: { seconds: 180, increment: 2 } };

describeWith(['Chromium'], 'clocks and offers', () => {
  let node, ann, bob;
  beforeAll(async () => {
    const games = catalog.filter(({ id }) => id === 'shelfie');
    node = await startNode(undefined, { pages: PAGES, games, clock: new StoppedClock() });
    [ann, bob] = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
    // From here on the server's time is an hour from that of its clients.
    await stayUpFor(3_600_000, node);
  });

  const open = (id, as, options = {}) => openPage(node, `/play/match/?id=${id}`, { as, ...options });
  const clockOf = (page, { account }) => page.getByRole('timer', { name: `Time left for ${account.name}` });
  const shows = (page, player, time) => clockOf(page, player).filter({ hasText: time }).waitFor();
  const send = (player, call) => player.ask(`mutation { ${call} { id } }`);
  async function inOrderOfPlay(id) {
    return (await readMatch(ann, id)).toAct[0] === 0 ? [ann, bob] : [bob, ann];
  }
  async function offer(page, label) {
    await button(page, 'Offer').click();
    await button(page.getByRole('dialog'), label).click();
  }

  it('plays a blitz match from its lobby to a flag, at a desk and on a phone', async () => {
    const desk = await openPage(node, '/play/lobbies/', { as: ann });
    await button(desk, 'New lobby').click();
    await desk.getByLabel('Time control').selectOption({ label: 'Blitz: 3 min + 2 s' });
    await screenshot(desk, 'clock-lobby-form');
    await button(desk, 'Create the lobby').click();
    await bob.ask(JOIN, { id: await idIn(desk, 'lobby') });
    await region(desk, 'Terms').getByText('3 min + 2 s').waitFor();
    await region(desk, 'Seats').getByText('Bob').waitFor();
    await button(desk, 'Start now').click();
    const id = await idIn(desk, 'match');
    const [first, second] = await inOrderOfPlay(id);

    await stayUpFor(20_000, node);
    await playOnce(first, id);
    await stayUpFor(60_000, node);
    const phone = await open(id, second, PHONE);
    for (const page of [desk, phone]) await shows(page, first, '2:42');
    await shows(phone, second, /^1:[2-5]\d/);
    await phone.evaluate('scrollTo(0, document.body.scrollHeight)');
    await wholeInWindow(clockOf(phone, first), clockOf(phone, second));
    await inspect(desk, 'clocks');

    await stayUpFor(120_000, node);
    for (const page of [desk, phone]) {
      await region(page, 'Result').getByText('Out of time').waitFor();
      await shows(page, second, '0:00.0');
    }
    await screenshot(phone, 'clocks-flag');
  });

  it('takes a move back, pauses, and agrees a draw; the replay shows both lines', async () => {
    const { id } = await startMatch([ann, bob], BLITZ);
    const [first, second] = await inOrderOfPlay(id);
    const page = await open(id, first);
    const accept = async () => {
      await until(async () => (await readMatch(ann, id, 'offer { kind }')).offer);
      await send(second, `answerOffer(matchId: "${id}", accept: true)`);
    };
    await playOnce(first, id);
    await offer(page, 'Ask for a takeback');
    await accept();
    await page.getByRole('log').locator('del').first().waitFor();
    await page.getByRole('status').getByText('Your turn', { exact: true }).waitFor();

    await offer(page, 'Ask for a pause');
    await accept();
    await button(page, 'Resume').waitFor();
    await inspect(page, 'offers-pause');
    await button(page, 'Resume').click();
    await until(async () => (await readMatch(ann, id)).deadline);
    await playOnce(first, id);
    await send(second, `makeOffer(matchId: "${id}", kind: DRAW)`);
    await page.getByRole('status').getByText(`${second.account.name} offered a draw.`).waitFor();
    await inspect(page, 'offers-draw');
    await button(page, 'Accept').click();
    await region(page, 'Result').getByText('You drew').waitFor();

    await page.goto(`/replay/?id=${id}`);
    const takes = page.getByRole('list', { name: 'Events' }).getByRole('listitem').filter({ hasText: / put / });
    await takes.nth(1).waitFor();
    expect(await Promise.all([0, 1].map((line) => takes.nth(line).locator('del').count()))).toEqual([1, 0]);
    await screenshot(page, 'replay-takeback');
    const file = join(scratchFolder(), 'match.jsonl');
    writeFileSync(file, (await readMatch(ann, id, 'record')).record);
    const { stdout } = await runRollbook(['replay', file]).ended;
    expect(stdout.match(/ put .*/g).map((line) => line.endsWith('(taken back)'))).toEqual([true, false]);
  });

  it('lets an admin pause and resume', async () => {
    const { id } = await startMatch([ann, bob], BLITZ);
    const page = await openPage(node, '/admin/matches/', { as: await logIn(node) });
    for (const label of ['Pause', 'Resume']) {
      await confirm(page, label, 'A fire drill');
      expect(Boolean((await readMatch(ann, id)).deadline)).toBe(label === 'Resume');
    }
    await ann.ask(RESIGN, { id });
  });

  it('shows clocks and offers in the terminal', async () => {
    const { id } = await startMatch([ann, bob], BLITZ);
    const [first, second] = await inOrderOfPlay(id);
    await stayUpFor(60_000, node);
    const player = playAs(second);
    await player.choose('Shelfie +\\d+ \\w');
    await player.sees(/to play 3:00 \| 1:[2-5]\d/);

    await send(first, `makeOffer(matchId: "${id}", kind: PAUSE)`);
    await player.sees('Pause? O answers');
    player.press('o');
    await player.choose('Accept');
    await player.sees('Paused: O resumes');
    player.press('o');
    await player.choose('Resume');
    await player.sees('to play');
    player.press('o');
    await player.choose('Offer a draw');
    await until(async () => (await readMatch(ann, id, 'offer { kind }')).offer);
    await send(first, `answerOffer(matchId: "${id}", accept: true)`);
    await player.sees('You drew: draw agreed');
    await player.quit();
  });
});
