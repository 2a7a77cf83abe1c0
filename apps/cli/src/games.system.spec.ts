import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, playOn, postgres, queryOnce, quickestWay, readMatch, register, ROOT } from '@rollbook/harness';
import { FLAWED_GAME, loadedFrom, logIn, runRollbook, scratchFolder, startNode } from '@rollbook/harness';

const PONTOON = readFileSync(join(ROOT, 'examples/bare/pontoon.ts'), 'utf8');

/** A folder outside the checkout, with nothing installed. */
function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** A solo game in JavaScript, of as many steps as `length` says. */
const walk = (id, head, length, exporting) => `${head}
${exporting} defineGame({
  id: '${id}', title: 'Walk', seats: { min: 1, max: 1 },
  schemas: {
    action: z.object({ type: z.literal('Step') }),
    event: z.object({ type: z.literal('Stepped') }),
    view: z.object({ steps: z.int() }),
  },
  initial: () => ({ steps: 0 }),
  decide: () => accept(...Array.from({ length: 100 }, () => ({ type: 'Stepped' }))),
  evolve: ({ steps }) => ({ steps: steps + STRIDE }),
  view: ({ steps }) => ({ steps }),
  redact: (event) => event,
  legalActions: () => [{ type: 'Step' }],
  toAct: () => [0],
  outcome: ({ steps }) => (steps >= ${length} ? outcomeByScore('HOME', [steps]) : null),
});`;
const IMPORTS = `import { accept, defineGame, outcomeByScore } from 'rollbook/engine';
import { z } from 'zod';
import { STRIDE } from './stride.mjs';`;
const REQUIRES = `const { accept, defineGame, outcomeByScore, z } = require('rollbook/engine'); const STRIDE = 1;`;

describe('--game', () => {
  it('loads several files, in TypeScript or either kind of JavaScript, however they were saved', async () => {
    const cwd = folderWith({
      'notepad.ts': Buffer.from(`\ufeff${PONTOON.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'stride.mjs': 'export const STRIDE = 1;',
      'named export.mjs': walk('modern', IMPORTS, 300, 'export const game ='),
      'old.cjs': walk('old', REQUIRES, 300, 'module.exports ='),
    });
    const files = ['notepad.ts', 'named export.mjs', 'old.cjs'].flatMap((file) => ['--game', file]);
    const { stdout, stderr } = await runRollbook(['simulate', 'modern', '--matches', '2', '--json', ...files], { cwd })
      .ended;
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toMatchObject({ game: 'modern', finished: 2, actions: 6 });
  });

  async function refusalOf(source, ...command) {
    const cwd = folderWith({ 'game.ts': source });
    const env =
      command[0] === 'serve' ? { ...(await quickestWay.create()), PORT: '0', ROLLBOOK_LOG_LEVEL: 'warn' } : {};
    const { code, stdout, stderr } = await runRollbook([...command, '--game', 'game.ts'], { cwd, env }).ended;
    expect([stdout, stderr.split('\n').length]).toEqual(['', 2]);
    return `${code} ${stderr.trimEnd()}`;
  }

  it('stops the start with one line that names the part', async () => {
    expect(await refusalOf(PONTOON.replace('toAct(', 'whoActs('), 'serve')).toMatch(
      /^2 game\.ts:\d+: toAct is missing\.$/,
    );
  });

  it("stops the start when a name of the game's GraphQL is taken", async () => {
    expect(await refusalOf(PONTOON.replace("'pontoon'", "'table'"), 'serve')).toMatch(
      /^1 The game "table".*TableEvent/,
    );
  });

  it.each([
    ['an error as it loads', '\nnull.length;', /^2 game\.ts:2: Cannot read/],
    ['an import that is not there', "import './rules';", /^2 game\.ts:1: Could not resolve "\.\/rules"$/],
    ['no game', '', /^2 game\.ts: It exports no game/],
  ])('says in one line that a file has %s', async (_, source, line) => {
    expect(await refusalOf(source, 'simulate', 'pontoon')).toMatch(line);
  });
});

describe('simulate', () => {
  it.each([
    ['keptRandom', 'decide called Math.random'],
    ['botThrows', 'bot threw an error: The answer is 42.*flawed-game.ts:\\d+'],
  ])("stops at a game's mistake, and names it in one line: %s", async (flaw, words) => {
    const args = ['simulate', 'flawed', '--game', FLAWED_GAME, '--options', JSON.stringify({ flaw })];
    const { code, stdout, stderr } = await runRollbook(args).ended;
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^The game "flawed" has a fault: ${words}.*\n$`));
  });

  it('sees a change in place in a file that did not ask for strict mode', async () => {
    const source = walk('old', REQUIRES, 300, 'module.exports =').replace(
      /evolve: .*/,
      'evolve: (s) => (s.steps++, s),',
    );
    const { stderr } = await runRollbook(['simulate', 'old', '--game', 'old.cjs'], {
      cwd: folderWith({ 'old.cjs': source }),
    }).ended;
    expect(stderr).toContain('evolve changed its arguments in place');
  });
});

describeWith(postgres.needs, 'an edited game', () => {
  it('keeps the old code for an old match and its snapshots, even when only an imported file has changed', async () => {
    const folder = folderWith({
      'game.js': walk('walk', IMPORTS, 1e6, 'export default'),
      'stride.mjs': 'export const STRIDE = 1;',
    });
    const first = await startNode(await postgres.create(), { games: [await loadedFrom(folder)] });
    const player = await register(first);
    const { id } = await player.ask('mutation { startSolo(game: "walk") { id } }');
    await playOn([player], id, ({ version }) => version > 500);
    await first.stop();
    const snapshots = () => queryOnce(first.env.DATABASE_URL, 'select from snapshots');
    expect(await snapshots()).toHaveLength(1);

    writeFileSync(join(folder, 'stride.mjs'), 'export const STRIDE = 2;');
    const second = await startNode(first.env, { games: [await loadedFrom(folder)] });
    expect(await snapshots()).toHaveLength(1);
    expect(await readMatch(player.at(second), id, 'view')).toEqual({ view: { steps: 500 } });
    const upgrade = `mutation { upgradeMatch(matchId: "${id}", reason: "Longer legs") { view } }`;
    expect(await (await logIn(second)).ask(upgrade)).toEqual({ view: { steps: 1000 } });
  });
});
