import { cpSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { spawn as spawnInTerminal } from '@lydell/node-pty';
import { ACT, button, describeWith, embedded, gather, openPage, playOn, readLobby, readMatch } from '@rollbook/harness';
import { registerMany, ROOT, runRollbook, scratchFolder, SET_READY, startMatch, until } from '@rollbook/harness';
import { emptyBackpack, list, newcomer, readListing } from '../../libs/games/dungeon/server/market/market.fixture';
import { contentsOf, filesIn, linksIn } from './contents.fixture';
import { copyGame, DEFAULT_GAMES, FIRST_MOVES, versionOf } from './copied-games.fixture';
import { gitUrlOfCheckout } from './git.fixture';
import { newProject, packageOf, runIn, startScript } from './project.fixture';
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

// One install serves every test: that of `rollbook new`. It stands for the tarball's and the git URL's, since the first
// tests show that all three packages have the same files.
let packed, project, installed;
const inProject = (path) => join(project.folder, path);
const read = (path) => readFileSync(inProject(path), 'utf8');
/** The developer's other files are in a folder of their own, which the game's type check leaves out. */
const inOwn = (path) => inProject(`.own/${path}`);

beforeAll(async () => {
  packed = await packageOf(ROOT, '--ignore-scripts');
  project = await newProject(packed);
  installed = { cwd: project.folder, bin: inProject('node_modules/.bin/rollbook') };
}, INSTALL_WITHIN_MS);

describe('the package', () => {
  it('holds the build and the manual, and neither tests nor tools', () => {
    const files = filesIn(packed);
    expect(files).toEqual(expect.arrayContaining(['LICENSE', 'docs/own-game.md', 'schema.graphql']));
    expect(files.filter((path) => /^(apps|tools)\/|\.(spec|fixture)\./.test(path))).toEqual([]);
  });

  it('has a manual that links only to files that it ships', () => {
    const links = linksIn(packed);
    expect(links).toContainEqual({ page: 'docs/operations.md', target: '../.env.example', isShipped: true });
    expect(links.filter(({ isShipped }) => !isShipped)).toEqual([]);
  });

  it(
    'is the same from a git URL',
    async () => {
      expect(contentsOf(await packageOf(await gitUrlOfCheckout()))).toEqual(contentsOf(packed));
    },
    INSTALL_WITHIN_MS,
  );

  it('is the same in a new game, which has it in its own folder', () => {
    expect(JSON.parse(read('package.json')).dependencies.rollbook).toMatch(/^file:vendor\/rollbook-[\d.]+\.tgz$/);
    expect(contentsOf(inProject('node_modules/rollbook'))).toEqual(contentsOf(packed));
  });
});

describe('a new game', () => {
  it('has a Dockerfile that copies only its own files and serves it, and Compose files that find theirs', () => {
    const dockerfile = read('Dockerfile');
    const copied = [...dockerfile.matchAll(/^COPY (?:--\S+ )?(\S+)/gm)].map(([, path]) => path.replace('*', ''));
    const [, mounted] = /(\S+):\/etc\/caddy/.exec(read('node_modules/rollbook/deploy/game.yml'));
    const [[program], command] = ['ENTRYPOINT', 'CMD'].map((word) =>
      JSON.parse(new RegExp(`^${word} (.*)`, 'm').exec(dockerfile)[1]),
    );

    expect(copied).toEqual(['package.json', 'vendor', '.']);
    expect(read('.dockerignore').split('\n')).toEqual(expect.arrayContaining(['.env', 'node_modules']));
    expect([...copied, program, mounted].filter((path) => !existsSync(inProject(path)))).toEqual([]);
    expect([basename(program), ...command].join(' ')).toBe(JSON.parse(read('package.json')).scripts.serve);
  });

  it('type-checks, as the other templates do', async () => {
    for (const name of ['connect-four', 'spades', 'chess']) {
      cpSync(inProject(`node_modules/rollbook/templates/${name}`), inProject(`others/${name}`), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules/chess.js'), inProject('node_modules/chess.js'));
    const checked = await project.run('npm', ['run', 'typecheck', '--', '--listFiles']);
    rmSync(inProject('others'), { recursive: true });

    expect(checked.match(/\/screen\.tsx$/gm)).toHaveLength(4);
  });

  it('passes its tests', async () => {
    expect(project.printed).toMatch(/Next:\n\n {2}npm run dev\n$/);
    const script = JSON.parse(read('package.json')).scripts.test.replace('rollbook test .', '$& --matches 5');
    const printed = await project.run('npm', ['exec', '--no', '--call', script]);
    expect(printed).toMatch(/^Tic-tac-toe: no fault in 5 matches.*pass 4\n. fail 0/s);
  });

  describeWith(['Chromium'], 'in the workshop', () => {
    const edit = (file, from, to) => writeFileSync(inProject(file), read(file).replace(from, to));

    it('opens at the fault that `rollbook test` found, and shows the mend and an edit of the screen', async () => {
      const bug = "if (cell === 4 && board[0] === 0) throw new Error('The middle is cursed');";
      edit('game.ts', 'board[cell] = seat;', `${bug}$&`);
      const { code, stdout } = await runRollbook(['test'], installed).ended;
      expect(code).toBe(1);
      expect(stdout).toMatch(
        /The middle is cursed \(game\.ts:\d+\).*1\. seat 0: .*"cell":0.*2\. seat 1: .*"cell":4}\n\n/s,
      );

      const [, flags] = /npx rollbook dev \. (.*)\n$/.exec(stdout);
      const workshop = await startScript(project.folder, ['dev', ...flags.split(' ')]);
      const page = await openPage(workshop, '/dev/');
      const seat = page.frameLocator('iframe[title="The screen of Seat 0"]');
      await seat.getByLabel('Row 1, column 1: cross').waitFor();
      await page.getByText('The middle is cursed').first().waitFor();

      edit('game.ts', bug, '');
      await seat.getByLabel('Row 2, column 2: nought').waitFor();
      edit('screen.tsx', "'cross'", "'star'");
      await seat.getByLabel('Row 1, column 1: star').waitFor();
      await page.close();
      await workshop.stop();
    });
  });
});

describe("a new game's server, with an example and copies of the five folders", () => {
  let node;

  beforeAll(async () => {
    for (const name of ['bare/pontoon.ts', 'bare/pontoon.test.ts', 'bot.ts', 'werewolf.ts']) {
      cpSync(inProject(`node_modules/rollbook/examples/${name}`), inOwn(basename(name)));
    }
    for (const id of DEFAULT_GAMES) copyGame(id, inOwn(`games/${id}`));
    // One is given by its name, as an installed package.
    renameSync(inOwn('games/shelfie'), inProject('node_modules/rollbook-shelfie'));
    const copies = DEFAULT_GAMES.map((id) => (id === 'shelfie' ? 'rollbook-shelfie' : `.own/games/${id}`));
    const flags = ['.own/pontoon.ts', ...copies].flatMap((game) => ['--game', game, '--only', game]);
    const settings = { ...(await embedded.create()), ROLLBOOK_BOT_DELAY_MS: '0', ROLLBOOK_RATE_LIMITS: 'off' };
    node = await startScript(project.folder, ['serve', ...flags], settings);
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
    const report = await project.run('npx', [
      '--no',
      '--',
      'rollbook',
      'simulate',
      'shelfie',
      '--matches',
      '2',
      '--json',
    ]);
    expect(JSON.parse(report)).toMatchObject({ game: 'shelfie', finished: 2 });
  });

  it('has a terminal client that draws its first screen', async () => {
    expect(await project.bin('rollbook', ['play', '--help'])).toContain('--url');

    const env = { PATH: process.env.PATH, XDG_CONFIG_HOME: scratchFolder() };
    const terminal = spawnInTerminal(installed.bin, ['play', '--url', node.url], { name: 'xterm', env });
    let [drawn, exited] = ['', false];
    terminal.onExit(() => (exited = true));
    terminal.onData((data) => (drawn += data));
    await until(() => exited || drawn.includes('Only watch')).finally(() => exited || terminal.kill('SIGKILL'));
    expect(drawn).toContain('Only watch');
  });

  it("passes the example game's own tests", async () => {
    expect(await project.bin('jiti', ['.own/pontoon.test.ts'])).toMatch(/pass 3\n. fail 0/);
  });

  it('lets the example bot play a match to its end, whose record verifies', async () => {
    const [host, owner] = await registerMany(node, 2);
    const lobby = await gather([host], { game: 'pontoon', seats: 2 });
    await host.ask(SET_READY, { id: lobby.id });
    const [printed, { id }] = await Promise.all([
      project.bin('jiti', ['.own/bot.ts', lobby.id], { ROLLBOOK_URL: node.url, ROLLBOOK_TOKEN: owner.token }),
      until(async () => (await readLobby(host, lobby.id)).match).then((match) => playOn([host], match.id)),
    ]);
    expect(printed).toBe('The match is over: ALL_STOOD\n');

    const { record: input, commitment } = await readMatch(host, id, 'record commitment');
    const verify = (...args) =>
      runRollbook(['verify', '-', '--commitment', commitment, ...args], { ...installed, input }).ended;
    expect(await verify('--game', '.own/pontoon.ts')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Sound/),
    });
    expect(await verify()).toMatchObject({ code: 2, stderr: expect.stringContaining('"pontoon" is not loaded') });
  });

  describeWith(['Chromium'], 'in the browser', () => {
    it('plays a match of the new game to its end, on its edited screen', async () => {
      const [me, other] = await registerMany(node, 2);
      const { id } = await startMatch([me, other], { game: 'tictactoe' });
      const page = await openPage(node, `/play/match/?id=${id}`, { as: me });
      const [, mark] = /MARKS = \['(\w+)/.exec(read('screen.tsx'));
      for (const step of [1, 2, 3]) {
        await page.getByRole('button', { name: `Row ${step}, column ${step}: empty`, disabled: false }).click();
        await page.getByLabel(`Row ${step}, column ${step}: ${mark}`).waitFor();
        if (step < 3) await other.ask(ACT, { id, action: { type: 'Mark', cell: step } });
      }
      expect((await readMatch(me, id)).outcome).toEqual({ reason: 'THREE_IN_A_ROW', winners: [0] });
    });

    it.each(DEFAULT_GAMES)('plays %s with its own screen', async (game) => {
      const match = await FIRST_MOVES[game].start(node, game);
      const before = await versionOf(match);
      const page = await openPage(node, `/play/match/?id=${match.id}`, { as: match.player });
      await page.locator(`body[data-copy-of=${game}] .rb-${game}`).first().waitFor();

      await FIRST_MOVES[game].play(page);
      await until(async () => (await versionOf(match)) > before);
    });

    it("trades on Dungeon's market", async () => {
      const [seller, buyer] = [await newcomer(node), await newcomer(node)];
      await emptyBackpack(buyer);
      const listing = await list(seller, seller.backpack.at(-1), 0);
      const page = await openPage(node, '/play/dungeon/market/', { as: buyer.player });

      await button(page, 'Buy').click();
      await button(page, 'Pay 0 coins').click();
      await until(async () => (await readListing(buyer.player, listing)).status === 'SOLD');
    });
  });

  it("has types that fit the examples and a client generated from the server's schema, which plays", async () => {
    writeFileSync(inOwn('player.ts'), TYPED_PLAYER);
    writeFileSync(inOwn('codegen.json'), JSON.stringify(codegenFrom(node)));
    writeFileSync(inOwn('tsconfig.json'), JSON.stringify(TSCONFIG));
    // The generator is the developer's tool and no part of the package, so the checkout's will do.
    symlinkSync(join(ROOT, 'node_modules/@graphql-codegen'), inProject('node_modules/@graphql-codegen'));
    await runIn(inOwn(''), 'node', ['../node_modules/@graphql-codegen/cli/esm/bin.js', '--config', 'codegen.json']);
    await project.bin('tsc', ['-p', '.own']);

    const players = await registerMany(node, 2);
    const { id } = await startMatch(players, { game: 'pontoon' });
    const tokens = players.map(({ token }) => token);
    const { rolled, stood } = JSON.parse(await project.run('node', ['.own/out/player.js', node.url, id, ...tokens]));

    const hiddenCounts = ({ match, view }) => [match.status, ...view.hands.map(({ hidden }) => hidden.length)];
    expect(stood.map(hiddenCounts)).toEqual([
      ['ACTIVE', 2, 0],
      ['FINISHED', 2, 2],
    ]);
    expect(stood[1].view.hands.map(({ open }) => open)).toEqual(rolled);
  });
});
