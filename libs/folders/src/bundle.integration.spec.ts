import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { raceFolder, raceSource, ROOT, scratchFolder } from '@rollbook/harness';
import { fromSource, gamesIn, hashOfRules } from './index';

const hashIn = async (folder) => hashOfRules(await fromSource(folder).rules());

describe('the bundle of a game’s rules', () => {
  it('is the same in another folder, with its packages installed elsewhere', async () => {
    const withPackage = (folder, installedIn) => {
      mkdirSync(join(installedIn, 'node_modules/goal'), { recursive: true });
      writeFileSync(join(installedIn, 'node_modules/goal/package.json'), '{}');
      writeFileSync(join(installedIn, 'node_modules/goal/index.js'), 'module.exports = 3;');
      writeFileSync(join(folder, 'game.ts'), raceSource({ head: "import goal from 'goal';", goal: 'goal' }));
      return folder;
    };
    const [alone, parent] = [scratchFolder(), scratchFolder()];
    mkdirSync(join(parent, 'deep/inside'), { recursive: true });
    writeFileSync(join(parent, 'package.json'), '{ "type": "module" }');
    writeFileSync(
      join(parent, 'tsconfig.json'),
      '{ "compilerOptions": { "alwaysStrict": true, "verbatimModuleSyntax": true } }',
    );
    expect(await hashIn(withPackage(join(parent, 'deep/inside'), parent))).toBe(
      await hashIn(withPackage(alone, alone)),
    );

    const copy = scratchFolder();
    cpSync(join(ROOT, 'libs/games/crawler'), copy, { recursive: true });
    expect(await hashIn(copy)).toBe(await hashIn(join(ROOT, 'libs/games/crawler')));
  });

  it('changes with the rules, and not with comments, types, line ends or the screen', async () => {
    const original = await hashIn(raceFolder());
    const restyled =
      `\ufeff// A note.\ntype Goal = number;${raceSource().replace('initial:', '/** Start. */ initial:')}`.replaceAll(
        '\n',
        '\r\n',
      );
    expect(await hashIn(raceFolder({}, { 'game.ts': restyled, 'screen.tsx': 'export default () => null;' }))).toBe(
      original,
    );
    expect(await hashIn(raceFolder({ goal: 4 }))).not.toBe(original);
  });

  it('imports nothing of the host but zod, and is its own source', async () => {
    const rules = await fromSource(join(ROOT, 'libs/games/platformer')).rules();
    expect(new Set(rules.code.match(/\brequire\([^)]*\)/g))).toEqual(new Set(['require("zod")']));

    const downloaded = join(scratchFolder(), 'platformer.cjs');
    writeFileSync(downloaded, rules.code);
    expect(gamesIn(await fromSource(downloaded).rules(), 'download')).toMatchObject([
      { id: 'platformer', build: hashOfRules(rules) },
    ]);
  });

  it.each([
    [
      'a mistake in an imported file',
      { 'game.ts': "import './rules';", 'rules.ts': '\nconst = 1;' },
      /rules\.ts:2: Expected identifier/,
    ],
    [
      'a package that is not installed',
      { 'game.ts': "\n\nimport 'no-such-package';" },
      /game\.ts:3: Could not resolve "no-such-package"$/,
    ],
    ['a package.json that is not JSON', { 'package.json': '{' }, /package\.json: It is not JSON\.$/],
  ])('says where a folder has %s', async (_, files, line) => {
    await expect((async () => fromSource(raceFolder({}, files)).rules())()).rejects.toThrow(line);
  });

  it('says what is missing of a folder or a name', () => {
    expect(() => fromSource(scratchFolder())).toThrow(/This folder has no game\.ts\.$/);
    expect(() => fromSource('no-such-game')).toThrow(
      'no-such-game: There is no such folder, file or installed package.',
    );
  });
});
