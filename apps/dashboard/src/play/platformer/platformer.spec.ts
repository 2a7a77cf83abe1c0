import {
  describeWith,
  openPage,
  PAGES,
  PHONE,
  readMatch,
  register,
  screenshot,
  startNode,
  until,
} from '@rollbook/harness';
import { after, batch, scene } from '../../../../../libs/games/platformer/src/scene.fixture';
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
  const button = (page, name) => page.getByRole('button', { name, exact: true });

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

  it('is played with two thumbs, and saves the last moves before quitting', async () => {
    const { page, start, read, storedKeys } = await run({ ...PHONE, hasTouch: true, isMobile: true });
    const touchPoints = [];
    for (const [id, name] of ['Right', 'Jump'].entries()) {
      const { x, y, width, height } = await button(page, name).boundingBox();
      touchPoints.push({ id, x: x + width / 2, y: y + height / 2 });
    }
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await until(async () => (await storedKeys()).some((keys) => /RIGHT/.test(keys) && /JUMP/.test(keys)));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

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
