import { rmSync } from 'node:fs';
import { ACT, becomes, BLANK, button, describeWith, openPage, PAGES, PHONE, quickestWay } from '@rollbook/harness';
import { region, register, startNode, stranger, until, verifyDice } from '@rollbook/harness';
import { ANSWER, bundled, quizFolder, rulesOf } from '../../../../libs/folders/src/browser/quiz.fixture';

const svg = (inside = '') => `<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7">${inside}</svg>`;

const FOLDER = {
  'cover.svg': svg('<script>document.documentElement.id = "ran"</script>'),
  'screen/dot.svg': svg(),
  'screen/quiz.css': '.score { color: var(--color-accent); background: url(dot.svg) } h1 { letter-spacing: 3px }',
  'node_modules/shout/index.js': 'module.exports = (text) => text.toUpperCase();',
  'screen.tsx': `
    import { useState } from 'react';
    import { Button } from 'rollbook/react';
    import shout from 'shout';
    import dot from './screen/dot.svg';
    import './screen/quiz.css';

    export default function Screen({ view, seat, legalActions, names, events, act }) {
      const [broken, setBroken] = useState(false);
      if (broken) throw new Error('No more questions');
      return (
        <div className="grid grid-cols-1 bg-lime-100 min-[700px]:grid-cols-5">
          <output className="wrap-anywhere">{JSON.stringify({ view, seat, legalActions, names, events })}</output>
          <p className="score">{shout('score')}</p>
          <img src={dot} alt="A dot" />
          <Button onClick={() => act(legalActions[0])}>Try</Button>
          <Button onClick={() => act({ type: 'Guess', word: '' })}>Mumble</Button>
          <Button onClick={() => setBroken(true)}>Break</Button>
        </div>
      );
    }`,
};

describeWith(['Chromium'], "a folder's screen", () => {
  let node, ada;
  beforeAll(async () => {
    const folders = [
      FOLDER,
      { 'game.ts': rulesOf('open', 'openRules: true,'), 'screen.tsx': 'throw new Error("Not yet");' },
    ];
    node = await startNode(undefined, {
      pages: PAGES,
      games: await Promise.all(folders.map((files) => bundled(quizFolder(files)))),
    });
    ada = await register(node);
  });

  const start = async (game) => (await ada.ask('mutation ($game: ID!) { startSolo(game: $game) { id } }', { game })).id;
  const propsOn = async (page) => JSON.parse(await page.locator('output').innerText());
  const styleOf = (element, name) => element.evaluate((one, property) => getComputedStyle(one)[property], name);

  it('gets its props in play and in the replay, and the host shows a refusal', async () => {
    const id = await start('quiz');
    const page = await openPage(node, `/play/match/?id=${id}`, { as: ada });
    const names = [ada.account.name];
    const harp = (number) => [{ type: 'Guess', word: `harp${number}` }];
    expect(await propsOn(page)).toEqual({ view: { guesses: 0 }, seat: 0, legalActions: harp(0), names, events: [] });

    await button(page, 'Try').click();
    await page.getByText('harp1').waitFor();
    const guessed = { view: { guesses: 1 }, seat: 0, names, events: [{ type: 'Guessed', right: false }] };
    expect(await propsOn(page)).toEqual({ ...guessed, legalActions: harp(1) });
    await button(page, 'Mumble').click();
    await page.getByRole('alert').getByText('Say a word.').waitFor();

    await ada.ask(ACT, { id, action: { type: 'Guess', word: ANSWER } });
    await region(page, 'Result').waitFor();
    expect(await verifyDice(page)).toContain('The secret checks out');

    await page.goto(`/replay/?id=${id}&at=3&as=0`);
    expect(await propsOn(page)).toEqual({ ...guessed, legalActions: [] });
  });

  it("has its CSS, images, packages and Tailwind classes, which leave the host's alone", async () => {
    const page = await openPage(node, `/play/match/?id=${await start('quiz')}`, { as: ada });
    const score = page.getByText('SCORE', { exact: true });
    await becomes(() => styleOf(score, 'color'), 'rgb(12, 96, 73)');
    const [, background] = /"(.*)"/.exec(await styleOf(score, 'backgroundImage'));
    expect((await fetch(background)).headers.get('content-type')).toBe('image/svg+xml');
    expect(await page.getByAltText('A dot').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(7);

    const columnsOf = async (element) => (await styleOf(element, 'gridTemplateColumns')).split(' ').length;
    const own = score.locator('..');
    expect(await columnsOf(own)).toBe(5);
    expect(await styleOf(own, 'backgroundColor')).not.toBe('rgba(0, 0, 0, 0)');
    await page.goto(page.url().replace('play/match', 'replay'));
    await score.waitFor();
    await becomes(() => styleOf(page.locator('h1'), 'letterSpacing'), '3px');
    // The replay's own grid is `grid-cols-1` with a variant for wide windows.
    expect(await columnsOf(region(page, 'Picture').locator('../..'))).toBe(2);
    await page.setViewportSize(PHONE.viewport);
    await becomes(() => columnsOf(own), 1);

    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await becomes(() => styleOf(page.getByRole('heading', { name: 'Pick a game' }), 'letterSpacing'), 'normal');
  });

  it('shows what it throws, and the plain screen plays on', async () => {
    const page = await openPage(node, `/play/match/?id=${await start('quiz')}`, {
      as: ada,
      allow: /No more questions/,
    });
    await button(page, 'Try').click();
    await page.getByText('harp1').waitFor();
    await button(page, 'Break').click();
    await page.getByRole('alert').getByText('No more questions').waitFor();
    await page.getByRole('button', { name: /harp1/i }).click();
    await page.getByRole('button', { name: /harp2/i }).waitFor();
  });

  it('gives way to the plain screen when it cannot be loaded, and open rules verify the match', async () => {
    const id = await start('open');
    const page = await openPage(node, `/play/match/?id=${id}`, { as: ada });
    await page.getByRole('alert').getByText('Not yet').waitFor();
    await page.getByRole('button', { name: /harp0/i }).waitFor();
    await ada.ask(ACT, { id, action: { type: 'Guess', word: ANSWER } });
    expect(await verifyDice(page)).toContain('The dice check out');
  });

  it('is not fetched by the front page or the list of games, and a cover runs no script', async () => {
    const page = await openPage(node, BLANK, { allow: /Blocked script execution|Content Security Policy/ });
    const fetched = new Set();
    page.on('request', (request) => request.url().includes('/games/') && fetched.add(request.url()));
    await page.goto('/', { waitUntil: 'networkidle' });
    expect(await page.evaluate('"rollbookModules" in window')).toBe(false);
    await page.goto('/play/', { waitUntil: 'networkidle' });
    await until(() => page.locator('img[src$="cover.svg"]').evaluate((image) => image.naturalWidth > 0));
    const [{ assets }] = await stranger(node).ask('{ games { assets { cover rules } } }');
    expect(assets).toEqual({ cover: expect.stringMatching(/^\/games\/[0-9a-f]{32}\/cover\.svg$/), rules: null });
    expect([...fetched]).toEqual([node.url + assets.cover]);

    const cover = await page.goto(assets.cover);
    expect(cover.headers()['cache-control']).toContain('immutable');
    expect(await page.locator('svg').getAttribute('id')).toBeNull();
    expect((await fetch(node.url + assets.cover.replace('cover.svg', 'rules.js'))).status).toBe(404);
    await page.close();
  });
});

describeWith(['Chromium'], 'a match of an older build', () => {
  const edition = (name, answer) =>
    quizFolder({
      'game.ts': rulesOf('quiz', 'openRules: true,'),
      'answers.ts': `export const ANSWER = '${answer}';`,
      'screen.tsx': `export default ({ act }) => <button onClick={() => act({ type: 'Guess', word: '${answer}' })}>${name}</button>;`,
    });

  async function serve(env, folder) {
    const games = [await bundled(folder)];
    rmSync(folder, { recursive: true });
    return startNode(env, { pages: PAGES, games });
  }

  it('keeps its own screen and rules, and its record is no forgery under others', async () => {
    const env = await quickestWay.create();
    const old = await serve(env, edition('First', 'harp'));
    const ada = await register(old);
    const { id } = await ada.ask('mutation { startSolo(game: "quiz") { id } }');
    await old.stop();

    const node = await serve(env, edition('Second', 'lute'));
    const page = await openPage(node, `/play/match/?id=${id}`, { as: ada });
    await button(page, 'First').click();
    expect(await verifyDice(page)).toContain('The dice check out');
    await page.getByRole('link', { name: 'Replay' }).last().click();
    await button(region(page, 'Picture'), 'First').waitFor();

    const record = await (await fetch(`${node.url}/matches/${id}/record`)).text();
    async function open(text) {
      await page.goto('/replay/');
      await page
        .getByLabel('Open a record')
        .setInputFiles({ name: 'quiz.jsonl', mimeType: '', buffer: Buffer.from(text) });
    }
    await open(record);
    await button(region(page, 'Picture'), 'First').waitFor();
    await open(record.replace(/"build":"\w+"/, `"build":"${'0'.repeat(64)}"`));
    await page.getByRole('alert').getByText('the rules differ').waitFor();
  });
});
