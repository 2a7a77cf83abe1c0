import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ACT, afterThisFile, button, describeWith, idIn, inspect, JOIN, logIn, openPage } from '@rollbook/harness';
import {
  PAGES,
  quickestWay,
  readLobby,
  readMatch,
  register,
  ROOT,
  runRollbook,
  scratchFolder,
} from '@rollbook/harness';
import { SET_READY, spawnNode, titled, until } from '@rollbook/harness';
import { build } from 'esbuild';
import sharp from 'sharp';
import { followTutorial, linkPackages } from './tutorial.fixture';

const NAME = `Ann's <b>"Club"</b> & $&`;
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="#f90"/></svg>';

let folder, node, app, script;

const run = (program, ...args) =>
  promisify(execFile)(process.execPath, [join(ROOT, program), ...args], { cwd: folder });

/** Bundles examples/front-end in a project of its own, and serves it at another origin. */
async function serveFrontEnd() {
  const project = scratchFolder();
  linkPackages(project);
  for (const name of ['front-end', 'pontoon.ts'])
    cpSync(join(__dirname, name), join(project, name), { recursive: true });
  const { outputFiles } = await build({
    entryPoints: [join(project, 'front-end/main.tsx')],
    bundle: true,
    write: false,
    jsx: 'automatic',
    tsconfigRaw: {},
  });
  script = outputFiles[0].text;
  const html = readFileSync(join(project, 'front-end/index.html'), 'utf8');
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', url === '/main.tsx' ? 'text/javascript' : 'text/html');
    response.end(url === '/main.tsx' ? script : html.replace('http://127.0.0.1:4000', node.url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterThisFile(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}` };
}

beforeAll(async () => {
  [folder, app] = await Promise.all([followTutorial(), serveFrontEnd()]);
  writeFileSync(join(folder, 'logo.svg'), LOGO);
  writeFileSync(join(folder, 'theme.css'), ':root { --color-binding: #302050; }');
  appendFileSync(join(folder, '.env'), 'ROLLBOOK_SITE_LOGO=logo.svg\nROLLBOOK_SITE_CSS=theme.css\n');
  const settings = { ...(await quickestWay.create()), ROLLBOOK_SITE_NAME: NAME, ROLLBOOK_ALLOWED_ORIGINS: app.url };
  node = await spawnNode(settings, ['--game', '.', '--only', 'pontoon'], { cwd: folder });
});

describe("the tutorial's game", () => {
  it('passes its own test', async () => {
    expect((await run('node_modules/jiti/lib/jiti-cli.mjs', 'game.test.ts')).stdout).toMatch(/pass 1\n. fail 0/);
  });

  it('passes `rollbook test`', async () => {
    expect(await runRollbook(['test', '.', '--matches', '5'], { cwd: folder }).ended).toMatchObject({ code: 0 });
  });

  it('passes the type check', async () => {
    expect((await run('node_modules/typescript-native/bin/tsc', '-p', '.').catch((failure) => failure)).stdout).toBe(
      '',
    );
  });
});

it('has no page whose HTML shows another name than that of the site', async () => {
  const pages = readdirSync(PAGES, { recursive: true }).filter((file) => file.endsWith('.html'));
  expect(pages.length).toBeGreaterThan(20);
  for (const page of pages) {
    const html = await (await fetch(`${node.url}/${page}`)).text();
    expect(html).toContain('<meta property="og:site_name" content="Ann&#39;s &lt;b&gt;');
    expect(html).not.toMatch(/Rollbook|%SITE_NAME%/);
  }
});

describeWith(['Chromium'], 'a site of one game', () => {
  const tabsOf = (page) => page.getByRole('navigation', { name: 'Site' }).getByRole('link').allInnerTexts();
  const pictureAt = async (path) => sharp(Buffer.from(await (await fetch(node.url + path)).arrayBuffer()));

  it('opens on that game, under its own name and colours, and plays it on its screen', async () => {
    const page = await openPage(node, '/');
    await page.getByRole('heading', { level: 1, name: 'Pontoon' }).waitFor();
    await page.getByText('Roll until you dare no more').waitFor();
    await titled(page, NAME);
    await page.getByRole('banner').getByRole('link', { name: NAME, exact: true }).waitFor();
    const banner = await page.getByRole('banner').evaluate((header) => getComputedStyle(header).backgroundColor);
    expect(banner).toBe('rgb(48, 32, 80)');
    await inspect(page, 'one-game');

    await button(page, 'Play against bots').click();
    await button(page, 'Play as a guest').click();
    const id = await idIn(page, 'match');
    await button(page, 'Roll 1').click();
    await button(page, 'Stand').waitFor();
    await titled(page, `● Your turn · Pontoon · ${NAME}`);
    const hiddenDice = page.getByLabel(/^Die \d: hidden$/);
    expect(await hiddenDice.count()).toBe(4);
    expect(await tabsOf(page)).not.toEqual(expect.arrayContaining([expect.stringMatching(/Admin|API/)]));
    await inspect(page, 'tutorial-screen');
    await button(page, 'Stand').click();
    await until(async () => (await hiddenDice.count()) === 0);
    expect((await readMatch(await logIn(node), id)).outcome.reason).toBe('ALL_STOOD');
    expect(await page.locator('body').innerText()).not.toMatch(/rollbook/i);
  });

  it('shows an admin the other tabs, and can be installed', async () => {
    const page = await openPage(node, '/play/', { as: await logIn(node) });
    await until(async () => (await tabsOf(page)).slice(-2).join() === 'Admin,API');
    const devTools = await page.context().newCDPSession(page);
    const { errors, data } = await devTools.send('Page.getAppManifest');
    const { icons, ...manifest } = JSON.parse(data);
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: NAME, start_url: '/', display: 'standalone', theme_color: '#302050' });
    const forApple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
    for (const { src, sizes } of [...icons, { src: forApple, sizes: '180x180' }]) {
      const { format, width, height } = await (await pictureAt(src)).metadata();
      expect([format, `${width}x${height}`]).toEqual(['png', sizes]);
    }
    expect((await (await pictureAt(forApple)).stats()).isOpaque).toBe(true);

    // Only a full Chromium, given as CHROMIUM_PATH, judges this: the headless shell finds no fault with any page.
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });
});

describeWith(['Chromium'], 'a front end at another origin', () => {
  it('holds none of the rules', () => {
    expect(script).toContain('Open a table');
    expect(script).not.toContain('Roll once before you stand.');
  });

  it('signs in, opens a lobby, and plays a match through a lost connection and a reload', async () => {
    const page = await openPage(app, '/', { api: node.url });
    const link = { up: true, sockets: [] };
    await page.routeWebSocket(/graphql/, (socket) =>
      link.up ? void link.sockets.push(socket, socket.connectToServer()) : socket.close({ code: 4499 }),
    );
    await page.reload();
    await button(page, 'Play as a guest').click();
    await button(page, 'Open a table').click();
    await button(page, 'Ready').waitFor();
    const keys = await page.evaluate(() => Object.keys(localStorage).sort());
    expect(keys).toEqual([`rollbook.guest ${node.url}`, `rollbook.token ${node.url}`]);

    const [friend, lobby] = [await register(node, { name: 'Friend' }), new URL(page.url()).hash.slice(1)];
    await friend.ask(JOIN, { id: lobby });
    await page.getByText(/At the table: .*, Friend/).waitFor();
    await button(page, 'Ready').click();
    await friend.ask(SET_READY, { id: lobby });
    await button(page, 'Roll 2').click();
    await page.getByText(/: \d \d \d \d$/).waitFor();
    await page.getByText('Friend: ? ?', { exact: true }).waitFor();

    link.up = false;
    await Promise.all(link.sockets.map((socket) => socket.close({ code: 4499 })));
    await page.getByText('Reconnecting…').waitFor();
    const { id } = (await readLobby(friend, lobby)).match;
    await friend.ask(ACT, { id, action: { type: 'Roll', count: 1 } });
    link.up = true;
    await page.getByText(/^Friend: \? \? \d$/).waitFor();

    await page.reload();
    await button(page, 'Stand').click();
    await until(async () => (await readMatch(friend, id)).toAct.includes(1));
    await friend.ask(ACT, { id, action: { type: 'Stand' } });
    await page.getByText(/^Friend: \d \d \d$/).waitFor();
    await page.getByText(/The scores are \d+ and \d+\./).waitFor();
  });
});
