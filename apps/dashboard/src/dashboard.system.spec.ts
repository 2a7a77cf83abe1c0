import { buildSchema, parse, validate } from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accessibilityFaults, ADMIN, becomes, BLANK, describeWith, gather, logIn, openPage } from '@rollbook/harness';
import { PAGES, PHONE, register, registerMany, RESIGN, ROOT, screenshot, startMatch } from '@rollbook/harness';
import { startNode, until } from '@rollbook/harness';
import { examplesFor } from './explorer/examples';

it('has GraphiQL examples that fit the schema', () => {
  const schema = buildSchema(readFileSync(join(ROOT, 'schema.graphql'), 'utf8'));
  const examples = [1, 4].flatMap((seats) => examplesFor({ id: 'any', minSeats: seats, maxSeats: seats }));
  expect(examples.flatMap(({ query }) => validate(schema, parse(query)))).toEqual([]);
});

describeWith(['Chromium'], 'the dashboard', () => {
  let node, admin;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES });
    admin = await logIn(node);
  });

  it('is held to a check of accessibility that can fail', async () => {
    const page = await openPage(node, BLANK);
    await page.setContent('<p style="color: #ddd; width: 2000px">Faint and wide</p><button></button>');
    const kinds = (await accessibilityFaults(page)).map((fault) => fault.split(':')[0]);
    expect(kinds.sort()).toEqual(['button-name', 'color-contrast', 'document-title', 'html-has-lang', 'overflow']);
    await page.close();
  });

  async function submitLogIn(page, { email, password }) {
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
  }

  it('lets an admin in, keeps what was typed after a wrong password, and ends the token on logging out', async () => {
    const page = await openPage(node, '/admin');
    await submitLogIn(page, { ...ADMIN, password: 'not the password' });
    await page.getByRole('main').getByRole('alert').waitFor();
    expect(await page.getByLabel('Email').inputValue()).toBe(ADMIN.email);
    await screenshot(page, 'log-in');

    await submitLogIn(page, ADMIN);
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
    const held = Object.assign(admin.at(node), { token: await page.evaluate('localStorage["rollbook.token"]') });
    await page.getByRole('button', { name: 'Log out' }).click();
    await page.getByRole('heading', { name: 'Admin log-in' }).waitFor();
    await until(async () => (await held.send('{ me { id } }')).errors);
  });

  it('turns a player away, and forgets a token that has ended', async () => {
    const player = await register(node);
    const page = await openPage(node, '/admin/matches/', { as: player });
    await page.getByText('is not an admin').waitFor();
    await player.ask('mutation { logOut }');
    await page.reload();
    await page.getByRole('banner').getByRole('button', { name: 'Log in' }).waitFor();
    expect(await page.evaluate('localStorage["rollbook.token"]')).toBeUndefined();
  });

  it('lists lobbies and matches as they change, with names as text', async () => {
    const page = await openPage(node, '/admin/', { as: admin, colorScheme: 'dark' });
    await page.getByText('No matches yet').waitFor();
    const [host, other] = [await register(node, { name: '<b>Host</b>' }), await register(node)];
    await gather([other], { game: 'shelfie', password: 'a lobby password' });
    await page.getByRole('row', { name: /Shelfie.*Private.*Open/ }).waitFor();

    const { id } = await startMatch([host], { bots: 1 });
    await page.getByRole('row', { name: /Conquest.*<b>Host<\/b>.*Active/ }).waitFor();
    await host.ask(RESIGN, { id });
    await page.getByRole('row', { name: /Finished.*Bot 2 won/ }).waitFor();
    await screenshot(page, 'admin');
  });

  it('keeps filters and the page in the URL, at phone width', async () => {
    for (const host of await registerMany(node, 21)) await gather([host]);
    const { lobbies } = await admin.ask(
      '{ admin { lobbies(game: "conquest", status: OPEN, first: 100) { nodes { id } } } }',
    );
    const open = lobbies.nodes;
    const page = await openPage(node, '/admin/lobbies/?status=nonsense', { as: admin, ...PHONE });
    const rows = (count) => becomes(() => page.locator('tbody tr').count(), count);
    await rows(20);
    await page.getByLabel('Game').selectOption('Conquest');
    await page.getByLabel('Status').selectOption('Open');
    await page.getByRole('button', { name: 'Next' }).click();
    await rows(open.length - 20);
    await page.reload();
    await rows(open.length - 20);
    expect(await page.getByLabel('Status').inputValue()).toBe('OPEN');
    await screenshot(page, 'lobbies-phone');
    await page.getByRole('button', { name: 'Previous' }).click();
    await rows(20);
  });

  it('shows a choice of filter at once, so that a quick second one builds on it', async () => {
    const page = await openPage(node, '/admin/lobbies/', { as: admin });
    await page.getByLabel('Game').getByText('Shelfie').waitFor({ state: 'attached' });
    const chooseAndRead = async (select, label) => {
      select.value = [...select.options].find(({ text }) => text === label).value;
      select.dispatchEvent(new Event('change', { bubbles: true }));
      await Promise.resolve();
      return select.selectedOptions[0].text;
    };
    expect(await page.getByLabel('Game').evaluate(chooseAndRead, 'Shelfie')).toBe('Shelfie');
    expect(await page.getByLabel('Status').evaluate(chooseAndRead, 'Closed')).toBe('Closed');
    expect(await page.evaluate('location.search')).toBe('?game=shelfie&status=CLOSED');
  });

  it('shows a stranger the games, and remembers the theme', async () => {
    const page = await openPage(node, '/');
    await page.getByRole('region', { name: 'Games' }).getByText('Platformer').waitFor();
    await screenshot(page, 'front');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('button', { name: 'Use the dark theme' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Use the light theme' }).waitFor();
    expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('dark');
  });

  it('keeps nothing that was typed in GraphiQL in the browser, or on show after logging out', async () => {
    const page = await openPage(node, '/', { as: await register(node) });
    await page.evaluate(() => localStorage.setItem('graphiql:queries', 'hunter2, as 0.1.0 kept it'));
    await page.goto('/graphiql/');
    const line = (text) => page.locator('.view-line', { hasText: text });
    await line('Welcome').click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText('mutation Secret { logIn(email: "a@example.test", password: "hunter2") { token } }');
    await page.getByText('Secret', { exact: true }).first().waitFor();
    await page.keyboard.press('ControlOrMeta+Enter');
    await page.getByLabel('Result Window').getByText('UNAUTHENTICATED').waitFor();
    const stored = () => page.evaluate('JSON.stringify([localStorage, sessionStorage])');
    expect(await stored()).not.toContain('hunter2');

    await page.getByRole('button', { name: 'Log out' }).click();
    await page.getByText('As a stranger').waitFor();
    await line('Welcome').waitFor();
    await page.getByRole('button', { name: /History/ }).click();
    expect((await page.content()) + (await stored())).not.toMatch(/hunter2|Secret/);
  });

  it('runs a query and a subscription in GraphiQL, as whoever is logged in', async () => {
    const page = await openPage(node, '/graphiql', { as: admin });
    const result = page.getByLabel('Result Window');
    const run = async (operation) => {
      await page.locator('.view-line', { hasText: operation }).waitFor();
      await page
        .getByRole('button', { name: /^(Run|Execute)/ })
        .first()
        .click();
    };
    await run('Welcome');
    await result.getByText(/"ADMIN"/).waitFor();
    const colourOf = (word) =>
      page
        .locator('.view-line')
        .getByText(word, { exact: true })
        .evaluate((token) => getComputedStyle(token).color);
    expect(await colourOf('query')).not.toBe(await colourOf('games'));
    await screenshot(page, 'graphiql');

    await page.getByText('Head', { exact: true }).click();
    await run('headMoved');
    await result.getByText('headMoved').first().waitFor();
    await register(node);
    await result
      .getByText(String(await admin.ask('{ admin { head } }').then(({ head }) => head)))
      .first()
      .waitFor();
  });
});
