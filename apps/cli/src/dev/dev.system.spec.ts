import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { accessibilityFaults, describeWith, embedded, openPage, PAGES, PHONE, ROOT } from '@rollbook/harness';
import { runRollbook, scratchFolder, screenshot, startTestNode, until } from '@rollbook/harness';
import { createClient } from 'rollbook/client';
import { edit, raceFolder, SCREEN } from '../../../../libs/workshop/src/race.fixture';

const BAD_WIDGET = '<DiceRow label="Dice" faces={view.dice} />';

describeWith(['Chromium'], 'rollbook dev', () => {
  const folder = raceFolder({ 'package.json': '{ "type": "module" }' });
  const cwd = scratchFolder();
  let dev;

  // Each of these would stop the site or change its address if it were read.
  beforeAll(async () => {
    writeFileSync(
      join(cwd, '.env'),
      'REDIS_URL=no "url" # at all\nSMTP_URL=none\nROLLBOOK_SITE_NAME=Track\nHOST=0.0.0.0\n',
    );
    const env = {
      PORT: '0',
      HOST: '0.0.0.0',
      DATABASE_URL: 'none',
      ROLLBOOK_DATA: join(cwd, 'real'),
      ROLLBOOK_BOT_DELAY_MS: '0',
    };
    const running = runRollbook(['dev', folder], { cwd, env });
    const [, url] = await until(() => {
      if (running.child.exitCode !== null) throw new Error(running.output.stderr);
      return /is ready at (\S+)\/dev\/\n/.exec(running.output.stdout);
    });
    dev = { ...running, url };
  });

  it('plays every seat, follows saves, shows errors, goes back, and saves a test that passes', async () => {
    const page = await openPage(dev, '/dev', { allow: /Cannot read properties of undefined/ });
    const [first, second] = [0, 1].map((seat) => page.frameLocator(`[title="The screen of Seat ${seat}"]`));
    const problem = page.getByRole('alert', { name: 'Problem' });
    await first.getByRole('group', { name: 'The match', exact: true }).waitFor();

    writeFileSync(join(folder, 'screen.tsx'), SCREEN);
    // The plain screen has such a button too.
    await first.getByText('At 0 and 0').waitFor();
    await first.getByRole('button', { name: 'By 3' }).click();
    await second.getByRole('button', { name: 'By 2' }).click();
    await first.getByText('At 3 and 2').waitFor();
    await page.getByRole('group', { name: 'What it changed' }).getByText('[3, 2]').waitFor();

    const line = edit(folder, 'screen.tsx', 'view.steps.join', 'view.step.wrong');
    await problem.getByText(`screen.tsx:${line}`, { exact: true }).waitFor();
    await screenshot(page, 'workshop-problem');
    expect(await accessibilityFaults(page)).toEqual([]);
    edit(folder, 'screen.tsx', "view.step.wrong(' and ')}</p>", `view.steps.join(' and ')}</p>\n${BAD_WIDGET}`);
    await problem.getByText(`screen.tsx:${line + 1}`, { exact: true }).waitFor();
    edit(folder, 'screen.tsx', BAD_WIDGET, '');
    await problem.waitFor({ state: 'detached' });

    edit(folder, 'game.ts', "'Stepped', seat, by }", "'Stepped', seat, by: by - 1 }");
    await second.getByText('At 2 and 1').waitFor();
    await page.getByRole('button', { name: 'Previous event' }).click();
    await second.getByText('At 2 and 0').waitFor();
    await second.getByRole('button', { name: 'By 3' }).click();
    await page.getByLabel('Show', { exact: true }).getByText('Spectator').click();
    await page.frameLocator('[title="The screen of Spectator"]').getByText('At 2 and 2').waitFor();

    await page.getByRole('button', { name: 'Save as a test' }).click();
    await page.getByLabel('What it shows').fill("It's level");
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByText('it-s-level.test.ts').waitFor();
    await page.keyboard.press('Escape');
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: 'dark' });
    await screenshot(page, 'workshop-phone');

    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(ROOT, join(folder, 'node_modules/rollbook'));
    symlinkSync(join(ROOT, 'node_modules/jiti'), join(folder, 'node_modules/jiti'));
    const args = ['--import', 'jiti/register', '--test', '--test-reporter=tap', 'it-s-level.test.ts'];
    const runTest = () => promisify(execFile)(process.execPath, args, { cwd: folder, env: { JITI_FS_CACHE: 'false' } });
    expect((await runTest()).stdout).toContain("ok 1 - It's level");
    edit(folder, 'game.ts', 'by: by - 1', 'by');
    await page.frameLocator('[title="The screen of Spectator"]').getByText('At 3 and 3').waitFor();
    await expect(runTest()).rejects.toMatchObject({ stdout: expect.stringContaining('deepStrictEqual') });
  });

  it('serves the site with that game alone, on loopback and a throw-away store, and follows an edit', async () => {
    // A cluster that is ready spares the test the making of one.
    const store = join(folder, '.rollbook', `dev-${dev.child.pid}`);
    cpSync((await embedded.create()).ROLLBOOK_DATA, store, { recursive: true });
    const client = createClient({ url: dev.url, timeoutMs: 100_000 });
    const games = async () => (await client.request('{ games { id title } }')).games;
    expect(await games()).toEqual([{ id: 'race', title: 'Race' }]);
    expect(await (await fetch(`${dev.url}/play/`)).text()).toContain('Track');
    const overSocket = new Promise((next, error) =>
      client.subscribe('subscription { matchUpdated(id: "none", after: 0) { events { type } } }', {}, { next, error }),
    );
    await expect(overSocket).rejects.toMatchObject({ code: 'NOT_FOUND' });

    dev.output.stderr = '';
    edit(folder, 'game.ts', "'Race'", "'Dash'");
    await until(() => /decided again|New rules loaded/.test(dev.output.stderr));
    expect(await games()).toEqual([{ id: 'race', title: 'Dash' }]);
    client.close();
    expect(new URL(dev.url).hostname).toBe('127.0.0.1');
    expect((await dev.kill('SIGTERM')).code).toBe(0);
    expect([existsSync(join(folder, '.rollbook')), readdirSync(cwd)]).toEqual([false, ['.env']]);
  });

  it('says in one line what it cannot start with', async () => {
    const failureOf = async (args, env = { PORT: '0' }) => {
      const { code, stderr } = await runRollbook(['dev', ...args], { env }).ended;
      return `${code} ${stderr}`;
    };
    expect(await failureOf([cwd])).toBe(`2 ${cwd}: This folder has no game.ts.\n`);
    expect(await failureOf([folder, '--open', join(cwd, '.env')])).toMatch(
      /^2 .*\.env: Line 1: this is not a match record.*\n$/,
    );
  });

  it('has no route and no file on a server', async () => {
    const { url } = await startTestNode(undefined, { pages: PAGES, games: [] });
    for (const path of ['/dev', '/dev/', '/dev/?as=0', '/dev/main.js', '/workshop/', '/dev/graphql']) {
      expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
    }
    const mentions = (pages) =>
      readdirSync(pages, { recursive: true, withFileTypes: true }).some(
        (file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes('workshopCommand'),
      );
    expect([mentions(PAGES), mentions(join(ROOT, 'dist/workshop'))]).toEqual([false, true]);
  });
});
