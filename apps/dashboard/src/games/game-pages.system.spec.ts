import { BLANK, button, describeWith, logIn, openPage, PAGES, PHONE, region, register } from '@rollbook/harness';
import { screenshot, startMatch, startNode } from '@rollbook/harness';
import { buildClientSchema, getIntrospectionQuery, parse, validate } from 'graphql';
import { bundled, quizFolder, rulesOf } from '../../../../libs/folders/src/browser/quiz.fixture';
import shelfie from '../../../../libs/games/shelfie/game';
import * as generated from '../generated/graphql';
import { WIDGETS_PAGE } from './widgets-page.fixture';

const PAGES_TSX = `
  import { lazy } from 'react';
  import { Page, useFilter, type PagesModule } from 'rollbook/react';

  export const routes = {
    '/play/quiz/widgets/': lazy(() => import('./widgets')),
    '/admin/questions/': () => <Page title={'Questions on ' + useFilter('topic')[0]}>None yet</Page>,
  } satisfies PagesModule['routes'];
  export const menu = [
    { href: '/play/quiz/widgets/', label: 'Widgets' },
    { href: '/admin/questions/', label: 'Questions' },
  ];
  export const StartButtons = () => <p>Ask the host</p>;
  export function Leaderboard() {
    throw new Error('No board today');
  }
  export const AdminPlayerPanel = ({ accountId }) => <p>Answers of {accountId}</p>;
  export const abortWarning = 'The answers are lost.';`;

describeWith(['Chromium'], 'a server with Shelfie and a folder that has pages', () => {
  let node, admin, ada, quiz;
  beforeAll(async () => {
    quiz = await bundled(quizFolder({ 'pages.tsx': PAGES_TSX, 'widgets.tsx': WIDGETS_PAGE }));
    node = await startNode(undefined, { pages: PAGES, games: [shelfie, quiz] });
    [admin, ada] = [await logIn(node), await register(node)];
  });

  const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
  const menu = (page, name) => page.getByRole('navigation', { name, exact: true });
  const playedOn = async (page) => JSON.parse(await page.locator('output').textContent());

  it("opens the folder's pages from the menus with no reload, and on a fresh load", async () => {
    const page = await openPage(node, '/play/', { as: await logIn(node) });
    await region(page, 'Quiz').getByText('Ask the host').waitFor();
    await page.evaluate('window.loadedOnce = true');
    await menu(page, 'Play').getByRole('link', { name: 'Widgets' }).click();
    await heading(page, 'Widgets');
    await menu(page, 'Site').getByRole('link', { name: 'Admin' }).click();
    await menu(page, 'Admin').getByRole('link', { name: 'Questions' }).click();
    await heading(page, 'Questions on null');
    expect(await page.evaluate('[location.pathname, window.loadedOnce]')).toEqual(['/admin/questions/', true]);

    await page.goto('/admin/questions?topic=harps');
    await heading(page, 'Questions on harps');
    await button(page, 'Log out').click();
    await heading(page, 'Admin log-in');
  });

  it("adds to the host's pages, and an error in its part stays there", async () => {
    await ada.ask('mutation { startSolo(game: "quiz") { id } }');
    const page = await openPage(node, `/admin/players/player/?id=${ada.id}`, { as: admin, allow: /No board today/ });
    await page.getByText(`Answers of ${ada.id}`).waitFor();
    await button(page, 'Abort').click();
    await page.getByText('The answers are lost.').waitFor();

    await page.goto('/play/leaderboards/?game=quiz');
    await page.getByRole('alert').getByText('No board today').waitFor();
    await page.getByRole('tab', { name: 'Shelfie' }).click();
    await page.getByText('Nobody has finished a rated match yet').waitFor();
  });

  it('shows no trace of a game that is not served, and asks for none of its fields', async () => {
    for (const path of ['/play/dungeon/', '/admin/economy/ledger/', '/play/quiz/', '/admin/questions/other/']) {
      expect([path, (await fetch(node.url + path)).status]).toEqual([path, 404]);
    }
    const schema = buildClientSchema((await admin.send(getIntrospectionQuery())).data);
    const operations = Object.entries(generated).filter(([name]) => name.endsWith('Document'));
    expect(operations.length).toBeGreaterThan(50);
    expect(operations.flatMap(([, text]) => validate(schema, parse(String(text))))).toEqual([]);

    await startMatch([ada], { game: 'shelfie', bots: 1 });
    const page = await openPage(node, BLANK, { as: admin });
    const paths = [
      ...['', 'lobbies/', 'leaderboards/', 'account/', `player/?id=${ada.id}`].map((path) => `/play/${path}`),
      ...['', 'matches/', 'dice/', 'events/', 'projections/', 'timers/'].map((path) => `/admin/${path}`),
      `/admin/players/player/?id=${ada.id}`,
      '/replay/',
    ];
    for (const path of paths) {
      await page.goto(path);
      await page.locator('h1').waitFor();
      await page.getByText('Loading…').first().waitFor({ state: 'detached' });
      expect([path, await page.getByRole('main').getByRole('alert').count()]).toEqual([path, 0]);
      const html = await page.locator('body').innerHTML();
      expect([path, /conquest|dungeon|crawler|platformer|economy|characters</i.exec(html)?.[0]]).toEqual([
        path,
        undefined,
      ]);
    }
  });

  it("refuses a route that is the dashboard's or another game's", async () => {
    const claiming = (route) =>
      bundled(
        quizFolder({ 'game.ts': rulesOf('other'), 'pages.tsx': `export const routes = { '${route}': () => null };` }),
      );
    const start = async (route) => startNode(undefined, { pages: PAGES, games: [quiz, await claiming(route)] });
    await expect(start('/admin/players/mine/')).rejects.toThrow('/admin/players/mine/: it belongs to the dashboard.');
    await expect(start('/admin/questions/')).rejects.toThrow('/admin/questions/: it belongs to Quiz.');
    await expect(claiming('/graphql/')).rejects.toThrow('"/graphql/" is no route.');
    const computed = quizFolder({ 'pages.tsx': 'export const routes = Object.fromEntries([]);' });
    await expect(bundled(computed)).rejects.toThrow(/pages\.tsx: Write its routes out/);
  });

  it('plays the widgets by keyboard, and slides a piece', async () => {
    const page = await openPage(node, '/play/quiz/widgets/', { reducedMotion: 'no-preference' });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.slides = [];
      Element.prototype.animate = function (frames, timing) {
        window.slides.push(frames.translate[0]);
        return animate.call(this, frames, timing);
      };
    });
    await button(page, 'Square 0').press('Enter');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    const { width } = await button(page, 'Square 0').boundingBox();
    expect((await page.evaluate('slides')).map(parseFloat)).toEqual([expect.closeTo(-width, 0)]);

    await page.getByLabel('Amount (0 to 20)').fill('21');
    expect(await button(page, 'Bid').isDisabled()).toBe(true);
    await page.getByLabel('Amount').fill('13');
    await page.keyboard.press('Enter');
    expect(await playedOn(page)).toEqual([
      { type: 'Move', from: 0, to: 1 },
      { type: 'Bid', amount: 13 },
    ]);
  });

  it('plays the widgets by touch, asks what the places leave open, and keeps still for reduced motion', async () => {
    const page = await openPage(node, '/play/quiz/widgets/', { ...PHONE, hasTouch: true, colorScheme: 'dark' });
    await button(page, 'Square 6').tap({ force: true });
    await button(page, '10 of hearts').tap({ force: true });
    expect(await playedOn(page)).toEqual([]);

    for (const name of ['Square 0', 'Square 6', 'Cancel', 'Square 0', 'Square 6']) await button(page, name).tap();
    await screenshot(page, 'widgets');
    await button(page, 'iron').tap();
    expect(await page.locator('.rb-slide').evaluate((piece) => piece.getAnimations().length)).toBe(0);
    for (const name of ['Queen of spades', 'Die 2: 5']) await button(page, name).tap();
    expect(await playedOn(page)).toEqual([
      { type: 'Move', from: 0, to: 6, crown: 'iron' },
      { type: 'Play', card: 'QS' },
      { type: 'Hold', die: 1 },
    ]);
    expect(await page.getByRole('group', { name: 'Crown' }).count()).toBe(0);
  });
});
