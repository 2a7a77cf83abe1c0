import { cpSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { spawn as spawnInTerminal } from '@lydell/node-pty';
import { gather, playOn, readLobby, readMatch, registerMany, ROOT, runRollbook, SET_READY } from '@rollbook/harness';
import {
  button,
  describeWith,
  openPage,
  quickestWay,
  scratchFolder,
  spawnNode,
  startMatch,
  until,
} from '@rollbook/harness';
import { emptyBackpack, list, newcomer, readListing } from '../../libs/games/dungeon/server/market/market.fixture';
import { copyGame, DEFAULT_GAMES, FIRST_MOVES, versionOf } from './copied-games.fixture';
import { projectWithTarball } from './project.fixture';
import { TYPED_PLAYER } from './typed-player.fixture';

const INSTALL_WITHIN_MS = 600_000;

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    noUncheckedIndexedAccess: true,
    // Skipped, an import that the package's types cannot find would quietly be `any`.
    skipLibCheck: false,
    module: 'nodenext',
    target: 'es2023',
    lib: ['es2023'],
    types: ['node'],
    rootDir: '.',
    outDir: 'out',
  },
  include: ['*.ts'],
};

const codegenFrom = ({ url }) => ({
  schema: `${url}/graphql`,
  documents: 'player.ts',
  emitLegacyCommonJSImports: false,
  generates: {
    'generated/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: { documentMode: 'string', useTypeImports: true },
    },
  },
});

describe('the tarball, installed by npm in an empty folder', () => {
  let project, installed, node;
  const inProject = (path) => join(project.folder, path);

  beforeAll(async () => {
    project = await projectWithTarball();
    for (const name of ['bare/pontoon.ts', 'bare/pontoon.test.ts', 'bot.ts', 'werewolf.ts']) {
      cpSync(inProject(`node_modules/rollbook/examples/${name}`), inProject(basename(name)));
    }
    installed = { cwd: project.folder, bin: inProject('node_modules/.bin/rollbook') };
    node = await spawnNode({}, ['--game', 'pontoon.ts'], installed);
  }, INSTALL_WITHIN_MS);

  it('holds the build and the manual, and neither tests nor tools', () => {
    expect(project.packed).toEqual(expect.arrayContaining(['LICENSE', 'docs/own-game.md', 'schema.graphql']));
    expect(project.packed.filter((path) => /^(apps|tools)\/|\.(spec|fixture)\./.test(path))).toEqual([]);
  });

  it.each(['/', '/admin/', '/graphiql/'])('serves the page %s and its scripts', async (path) => {
    const page = await fetch(node.url + path);
    const scripts = [...(await page.text()).matchAll(/<script src="([^"]+)"/g)].map(([, source]) => source);
    const answers = await Promise.all(scripts.map((source) => fetch(node.url + source, { method: 'HEAD' })));

    expect(page.status).toBe(200);
    expect(new Set(answers.map(({ headers }) => /javascript/.test(headers.get('content-type'))))).toEqual(
      new Set([true]),
    );
  });

  it('simulates through npx', async () => {
    const report = await project.npx(['rollbook', 'simulate', 'shelfie', '--matches', '2', '--json']);
    expect(JSON.parse(report)).toMatchObject({ game: 'shelfie', finished: 2 });
  });

  it('has templates in the kit, which play', async () => {
    const args = ['simulate', 'tictactoe', '--game', 'node_modules/rollbook/templates/tic-tac-toe', '--matches', '2'];
    expect(JSON.parse(await project.npx(['rollbook', ...args, '--json']))).toMatchObject({ finished: 2 });
  });

  it('has a terminal client that draws its first screen', async () => {
    expect(await project.npx(['rollbook', 'play', '--help'])).toContain('--url');

    const env = { PATH: process.env.PATH, XDG_CONFIG_HOME: scratchFolder() };
    const terminal = spawnInTerminal(installed.bin, ['play', '--url', node.url], { name: 'xterm', env });
    let [drawn, exited] = ['', false];
    terminal.onExit(() => (exited = true));
    terminal.onData((data) => (drawn += data));
    await until(() => exited || drawn.includes('Only watch')).finally(() => exited || terminal.kill('SIGKILL'));
    expect(drawn).toContain('Only watch');
  });

  it("passes the example game's own tests", async () => {
    expect(await project.npx(['jiti', 'pontoon.test.ts'])).toMatch(/pass 3\n. fail 0/);
  });

  it('lets the example bot play a match to its end, whose record verifies', async () => {
    const [host, owner] = await registerMany(node, 2);
    const lobby = await gather([host], { game: 'pontoon', seats: 2 });
    await host.ask(SET_READY, { id: lobby.id });
    const [printed, { id }] = await Promise.all([
      project.npx(['jiti', 'bot.ts', lobby.id], { ROLLBOOK_URL: node.url, ROLLBOOK_TOKEN: owner.token }),
      until(async () => (await readLobby(host, lobby.id)).match).then((match) => playOn([host], match.id)),
    ]);
    expect(printed).toBe('The match is over: ALL_STOOD\n');

    const { record: input, commitment } = await readMatch(host, id, 'record commitment');
    const verify = (...args) =>
      runRollbook(['verify', '-', '--commitment', commitment, ...args], { ...installed, input }).ended;
    expect(await verify('--game', 'pontoon.ts')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Sound/) });
    expect(await verify()).toMatchObject({ code: 2, stderr: expect.stringContaining('"pontoon" is not loaded') });
  });

  describeWith(['Chromium'], 'with copies of the five folders', () => {
    let site;
    beforeAll(async () => {
      for (const id of DEFAULT_GAMES) copyGame(id, inProject(`games/${id}`));
      // One is given by its name, as an installed package.
      renameSync(inProject('games/shelfie'), inProject('node_modules/rollbook-shelfie'));
      const given = DEFAULT_GAMES.flatMap((id) => ['--game', id === 'shelfie' ? 'rollbook-shelfie' : `games/${id}`]);
      site = await spawnNode(await quickestWay.create(), given, installed);
    });

    afterAll(() => site.kill('SIGTERM'));

    it.each(DEFAULT_GAMES)('plays %s in the browser with its own screen', async (game) => {
      const match = await FIRST_MOVES[game].start(site, game);
      const before = await versionOf(match);
      const page = await openPage(site, `/play/match/?id=${match.id}`, { as: match.player });
      await page.locator(`body[data-copy-of=${game}] .rb-${game}`).first().waitFor();

      await FIRST_MOVES[game].play(page);
      await until(async () => (await versionOf(match)) > before);
    });

    it("trades on Dungeon's market", async () => {
      const [seller, buyer] = [await newcomer(site), await newcomer(site)];
      await emptyBackpack(buyer);
      const listing = await list(seller, seller.backpack.at(-1), 0);
      const page = await openPage(site, '/play/dungeon/market/', { as: buyer.player });

      await button(page, 'Buy').click();
      await button(page, 'Pay 0 coins').click();
      await until(async () => (await readListing(buyer.player, listing)).status === 'SOLD');
    });
  });

  it("has types that fit the examples and a client generated from the server's schema, which plays", async () => {
    writeFileSync(inProject('player.ts'), TYPED_PLAYER);
    writeFileSync(inProject('codegen.json'), JSON.stringify(codegenFrom(node)));
    writeFileSync(inProject('tsconfig.json'), JSON.stringify(TSCONFIG));
    // The generator is the developer's tool and no part of the package, so the checkout's will do.
    symlinkSync(join(ROOT, 'node_modules/@graphql-codegen'), inProject('node_modules/@graphql-codegen'));
    await project.run('node', ['node_modules/@graphql-codegen/cli/esm/bin.js', '--config', 'codegen.json']);
    await project.npx(['tsc']);

    const players = await registerMany(node, 2);
    const { id } = await startMatch(players, { game: 'pontoon' });
    const tokens = players.map(({ token }) => token);
    const { rolled, stood } = JSON.parse(await project.run('node', ['out/player.js', node.url, id, ...tokens]));

    const hiddenCounts = ({ match, view }) => [match.status, ...view.hands.map(({ hidden }) => hidden.length)];
    expect(stood.map(hiddenCounts)).toEqual([
      ['ACTIVE', 2, 0],
      ['FINISHED', 2, 2],
    ]);
    expect(stood[1].view.hands.map(({ open }) => open)).toEqual(rolled);
  });
});
