import { publicDice } from 'rollbook/engine';
import { ACT, button, describeWith, openPage, PAGES, PHONE, readMatch, register, RESIGN } from '@rollbook/harness';
import { screenshot, SIDEWAYS, startNode, until, wholeInWindow } from '@rollbook/harness';
import { platformer, play, ticksIn } from '../rules';
import { after, batch, scene } from '../rules/scene.fixture';
import { tickToward } from './watching';

describe('a spectator', () => {
  const start = scene`
    ..........
    .@........
    ==========`;
  const stretches = [batch(0, 'RIGHT 3, JUMP 2'), batch(5, 'LEFT 4')];
  const latest = { ...start, ...after(start, 'RIGHT 3, JUMP 2, LEFT 4') };

  it('sees each tick between two views', () => {
    const shown = [start];
    while (shown.at(-1) !== latest) shown.push(tickToward(latest, shown.at(-1), stretches));
    expect(shown.map(({ tick }) => tick)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(shown[7].hero).toEqual(after(start, 'RIGHT 3, JUMP 2, LEFT 2').hero);
  });

  it('jumps to the latest view without its inputs, or from far behind', () => {
    expect(tickToward(latest, start, stretches.slice(1))).toBe(latest);
    expect(tickToward({ ...latest, tick: 100 }, start, stretches).tick).toBe(100);
  });
});

describeWith(['Chromium'], 'Platformer in the browser', () => {
  let node;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES });
  });

  async function run(options = {}) {
    const player = await register(node);
    const { id, view } = await player.ask('mutation { startSolo(game: "platformer") { id view } }');
    const page = await openPage(node, `/play/match/?id=${id}`, { as: player, ...options });
    await page.getByText('Move to begin').waitFor();
    const read = (fields) => readMatch(player, id, fields);
    const storedKeys = async () =>
      (await read('events { data }')).events.flatMap(({ data }) => data.inputs ?? []).map(({ keys }) => keys.join());
    return { page, start: view, read, storedKeys };
  }

  const stage = (page) => page.getByRole('group', { name: /^Level \d+, with the hero/ });

  it('jumps and shoots before the server knows, and stores both once it is back', async () => {
    const { page, start, read, storedKeys } = await run({ allow: /ERR_FAILED/ });
    await screenshot(page, 'platformer');
    await page.route('**/graphql', (route) => route.abort());
    await stage(page).evaluate((drawing) => {
      const labels = (globalThis.labels = new Set([drawing.ariaLabel]));
      new MutationObserver(() => labels.add(drawing.ariaLabel)).observe(drawing, { attributes: true });
    });

    await page.keyboard.press('x');
    await page.keyboard.down('Space');
    await until(() => page.evaluate('labels.size > 1'));
    await page.keyboard.up('Space');
    await page.keyboard.press('p');
    await page.getByText('Saving…').waitFor();
    expect((await read('view')).view).toEqual(start);

    await page.unroute('**/graphql');
    await page.getByText('Saved', { exact: true }).waitFor();
    expect((await storedKeys()).join()).toMatch(/SHOOT.*JUMP|JUMP,SHOOT/);
    const shown = await stage(page).getAttribute('aria-label');
    const { hero } = (await read('view')).view;
    await page.reload();
    await page.getByText('Paused. Move to go on.').waitFor();
    await page.getByText(`${hero.rounds} / ${hero.capacity}`).last().waitFor();
    expect(await stage(page).getAttribute('aria-label')).toBe(shown);

    await button(page, 'Resume').click();
    await button(page, 'Pause').waitFor();
  });

  /** Shoots while no move gets through, and waits until the page says that it keeps them. */
  async function shootUnheard(page) {
    const refuseMoves = (route) =>
      route.request().postData().includes('PlayInputs') ? route.abort() : route.continue();
    await page.route('**/graphql', refuseMoves);
    await page.keyboard.press('x');
    await page.getByText('Your moves are kept').waitFor();
  }

  it('saves the moves that it has called kept, after a link is followed and after the tab is closed', async () => {
    const { page, storedKeys } = await run({ allow: /ERR_FAILED/ });
    const address = page.url();
    const shots = async () => (await storedKeys()).filter((keys) => keys.includes('SHOOT')).length;
    await shootUnheard(page);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await page.getByRole('link', { name: 'Continue' }).waitFor();
    await page.unroute('**/graphql');
    await until(async () => (await shots()) === 1);

    await page.getByRole('link', { name: 'Continue' }).click();
    await stage(page).waitFor();
    await page.getByText('Saved', { exact: true }).waitFor();
    await shootUnheard(page);
    await page.goto('about:blank');
    await page.unroute('**/graphql');
    expect(await shots()).toBe(1);
    await page.goto(address);
    await page.getByText('Saved', { exact: true }).waitFor();
    expect(await shots()).toBe(2);
    expect(await page.evaluate('Object.keys(localStorage).join()')).not.toContain('unsaved');
  });

  /** Stops the page's clock, and counts the stage's pictures as it is moved on a tick at a time until `done` holds. */
  async function picturesUntil(page, begin, done) {
    await page.clock.pauseAt(Date.now() + 60_000);
    await begin();
    const pictures = new Set();
    while (!(await done())) {
      await page.clock.runFor(33);
      pictures.add(await stage(page).innerHTML());
    }
    await page.clock.resume();
    return pictures.size;
  }

  it('fits a phone that is held sideways, and plays a hint tick by tick', async () => {
    const { page, start, read } = await run({ ...SIDEWAYS, clock: true });
    await wholeInWindow(
      stage(page),
      page.getByText('100 / 100'),
      ...['Left', 'Jump', 'Quit'].map((name) => button(page, name)),
    );
    await screenshot(page, 'platformer-sideways');

    const { inputs } = platformer.bot(start, publicDice('hint', 0), 0);
    node.clock.advance(5000);
    await button(page, 'Hint').tap();
    await wholeInWindow(stage(page), button(page, 'Play it'));
    await screenshot(page, 'platformer-hint');
    const played = async () => (await read('view')).view.tick === ticksIn(inputs);
    expect(await picturesUntil(page, () => button(page, 'Play it').tap(), played)).toBeGreaterThan(ticksIn(inputs) / 2);
    await page.getByText('Paused. Move to go on.').waitFor();
    expect((await read('view')).view.hero).toEqual(play(start, inputs).world.hero);
  });

  it.each(['the server', 'a file'])('replays a run from %s tick by tick, from its start', async (source) => {
    const player = await register(node);
    const { id } = await player.ask('mutation { startSolo(game: "platformer") { id } }');
    node.clock.advance(5000);
    await player.ask(ACT, { id, action: batch(0, 'RIGHT 10, LEFT+JUMP 10, RIGHT 10') });
    await player.ask(RESIGN, { id });
    const page = await openPage(node, source === 'a file' ? '/replay/' : `/replay/?id=${id}`, { clock: true });
    if (source === 'a file')
      await page.getByLabel('Open a record').setInputFiles(`${__dirname}/../records/version-1.jsonl`);
    await stage(page).waitFor();

    const event = async () => Number(await page.getByRole('slider').inputValue());
    const first = async () => {
      await button(page, 'Play').click();
      await until(async () => (await page.clock.runFor(1), (await event()) <= 4));
    };
    // Event 4 holds the first 30 ticks of either run.
    expect(await picturesUntil(page, first, async () => (await event()) > 4)).toBeGreaterThan(20);
  });

  it('is played with two thumbs, and saves the last moves before quitting', async () => {
    const { page, start, read, storedKeys } = await run({ ...PHONE, hasTouch: true, isMobile: true, clock: true });
    // The hero runs for a third of a second, and not for as long as the machine happens to take.
    await page.clock.pauseAt(Date.now() + 60_000);
    const touchPoints = [];
    for (const [id, name] of ['Right', 'Jump'].entries()) {
      const { x, y, width, height } = await button(page, name).boundingBox();
      touchPoints.push({ id, x: x + width / 2, y: y + height / 2 });
    }
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.clock.runFor(333);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.clock.resume();
    await until(async () => (await storedKeys()).some((keys) => /RIGHT/.test(keys) && /JUMP/.test(keys)));

    await button(page, 'Quit').tap();
    await button(page, 'Yes, quit').waitFor();
    const shown = await page.locator('svg[aria-label*="with the hero"]').getAttribute('aria-label');
    await button(page, 'Close').tap();
    await screenshot(page, 'platformer-phone');
    await button(page, 'Quit').tap();
    await button(page, 'Yes, quit').tap();
    await page.getByRole('region', { name: 'Result' }).waitFor();
    expect(await stage(page).getAttribute('aria-label')).toBe(shown);
    const { view } = await read('view');
    expect(view.over).toBe(true);
    expect(view.hero.x).toBeGreaterThan(start.hero.x);
  });
});
