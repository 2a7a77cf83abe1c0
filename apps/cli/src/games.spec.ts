import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeWith, playOn, postgres, queryOnce, quickestWay, readMatch, register, ROOT } from '@rollbook/harness';
import { runRollbook, scratchFolder, spawnNode, startMatch, until } from '@rollbook/harness';

const PONTOON = readFileSync(join(ROOT, 'examples/pontoon.ts'), 'utf8');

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
    const [cwd, env] = [
      folderWith({ 'game.ts': source }),
      { ...(await quickestWay.create()), PORT: '0', ROLLBOOK_LOG_LEVEL: 'warn' },
    ];
    const { code, stdout, stderr } = await runRollbook([...command, '--game', 'game.ts'], { cwd, env }).ended;
    expect([stdout, stderr.split('\n').length]).toEqual(['', 2]);
    return `${code} ${stderr.trimEnd()}`;
  }

  it('stops the start with one line that names the part', async () => {
    expect(await refusalOf(PONTOON.replace('toAct(', 'whoActs('), 'serve')).toBe('2 game.ts: toAct is missing.');
  });

  it("stops the start when a name of the game's GraphQL is taken", async () => {
    expect(await refusalOf(PONTOON.replace("'pontoon'", "'table'"), 'serve')).toMatch(
      /^1 The game "table".*TableEvent/,
    );
  });

  it.each([
    ['an id that is taken', PONTOON.replace("'pontoon'", "'conquest'"), /^2 game\.ts: id "conquest" is taken/],
    ['a syntax error', 'const a = 1;\nexport default {', /^2 game\.ts: .*game\.ts:2/],
    ['an error as it loads', '\nnull.length;', /^2 game\.ts: Line 2: Cannot read/],
    ['an import that is not there', "import './rules';", /^2 game\.ts: .*Cannot find module '\.\/rules'$/],
    ['no game', '', /^2 game\.ts: It exports no game/],
  ])('says in one line that a file has %s', async (_, source, line) => {
    expect(await refusalOf(source, 'simulate', 'pontoon')).toMatch(line);
  });
});

describeWith(postgres.needs, 'an edited game', () => {
  it('never reads a snapshot that its older source wrote, even when only an imported file has changed', async () => {
    const cwd = folderWith({
      'walk.js': walk('walk', IMPORTS, 1e6, 'export default'),
      'stride.mjs': 'export const STRIDE = 1;',
    });
    const env = await postgres.create();
    const first = await spawnNode(env, ['--game', 'walk.js'], { cwd });
    const player = await register(first);
    const { id } = await player.ask('mutation { startSolo(game: "walk") { id } }');
    await playOn([player], id, ({ version }) => version > 500);
    await until(async () => (await queryOnce(env.DATABASE_URL, 'select from snapshots')).length > 0);
    await first.kill('SIGTERM');

    writeFileSync(join(cwd, 'stride.mjs'), 'export const STRIDE = 2;');
    const second = await spawnNode(env, ['--game', 'walk.js'], { cwd });
    expect(await readMatch(player.at(second), id, 'view')).toEqual({ view: { steps: 1000 } });
    await second.kill('SIGTERM');
  });
});

/** What npm would install: the package's files, and its dependencies but none of the checkout's tools. */
function install(folder) {
  const { files, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of ['package.json', ...files.filter((file) => /^dist\/(node|types)$/.test(file))]) {
    cpSync(join(ROOT, name), join(folder, 'node_modules/rollbook', name), { recursive: true });
  }
  for (const name of [...Object.keys(dependencies), '@types/node']) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  }
}

const PLAYER = `
import * as api from 'rollbook/client';
import { graphql } from './generated/gql.js';

const Roll = graphql(\`mutation Roll($id: ID!, $commandId: ID) {
  pontoonRoll(matchId: $id, count: 1, commandId: $commandId) { events { __typename ... on PontoonRolled { open } } }
}\`);
const Stand = graphql(\`mutation Stand($id: ID!, $commandId: ID) {
  pontoonStand(matchId: $id, commandId: $commandId) { match { status } view { hands { hidden open } } }
}\`);

const [url = '', id = '', ...tokens] = process.argv.slice(2);
const clients = tokens.map((token) => api.createClient({ url, token }));
const rolled: number[][] = [];
for (const client of clients) {
  const [event] = (await client.request(Roll, { id })).pontoonRoll.events;
  if (event?.__typename === 'PontoonRolled') rolled.push(event.open);
}
const stood = [];
for (const client of clients) stood.push((await client.request(Stand, { id })).pontoonStand);
console.log(JSON.stringify({ rolled, stood }));

// @ts-expect-error The match's id is required.
export const forgetful = () => clients[0]?.request(Roll, {});
// @ts-expect-error The operation does not select it.
export const nosy = async () => (await clients[0]?.request(api.Me))?.me?.password;
`;

describe("a developer's own project", () => {
  it("plays its game to the end with a client generated from the running server's schema, and verifies it", async () => {
    const cwd = folderWith({ 'pontoon.ts': PONTOON, 'player.ts': PLAYER, 'package.json': '{ "type": "module" }' });
    const node = await spawnNode(await quickestWay.create(), ['--game', 'pontoon.ts'], { cwd });
    const players = [await register(node), await register(node)];
    const { id } = await startMatch(players, { game: 'pontoon' });
    const run = (...args) => {
      try {
        return execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
      } catch (cause) {
        throw new Error(`${cause.stdout}${cause.stderr}`, { cause });
      }
    };

    install(cwd);
    const config = { documentMode: 'string', useTypeImports: true };
    const generates = { 'generated/': { preset: 'client', presetConfig: { fragmentMasking: false }, config } };
    const codegen = {
      schema: `${node.url}/graphql`,
      documents: 'player.ts',
      emitLegacyCommonJSImports: false,
      generates,
    };
    writeFileSync(join(cwd, 'codegen.json'), JSON.stringify(codegen));
    symlinkSync(join(ROOT, 'node_modules/@graphql-codegen'), join(cwd, 'node_modules/@graphql-codegen'));
    run(join(ROOT, 'node_modules/@graphql-codegen/cli/esm/bin.js'), '--config', 'codegen.json');
    cpSync(join(ROOT, 'examples/pontoon.test.ts'), join(cwd, 'pontoon.test.ts'));
    const strictly = '--strict --skipLibCheck --module nodenext --target es2023 --lib es2023 --types node'.split(' ');
    run(join(ROOT, 'node_modules/typescript/bin/tsc'), ...strictly, 'player.ts', 'pontoon.test.ts');
    const { rolled, stood } = JSON.parse(run('player.js', node.url, id, ...players.map(({ token }) => token)));

    const hiddenCounts = ({ match, view }) => [match.status, ...view.hands.map(({ hidden }) => hidden.length)];
    expect(stood.map(hiddenCounts)).toEqual([
      ['ACTIVE', 2, 0],
      ['FINISHED', 2, 2],
    ]);
    expect(stood[1].view.hands.map(({ open }) => open)).toEqual(rolled);

    const { record: input, commitment } = await readMatch(players[0], id, 'record commitment');
    const verify = (...args) => runRollbook(['verify', '-', '--commitment', commitment, ...args], { cwd, input }).ended;
    expect(await verify('--game', 'pontoon.ts')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Sound/) });
    expect(await verify()).toMatchObject({ code: 2, stderr: expect.stringContaining('"pontoon" is not loaded') });
  });
});
