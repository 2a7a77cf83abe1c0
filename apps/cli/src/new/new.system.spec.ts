import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runRollbook, scratchFolder } from '@rollbook/harness';

// What it writes is installed and played in tools/package.
describe('rollbook new', () => {
  it.each([
    ['a folder with files', ['mine'], 'mine is not empty: it has .notes.'],
    ['a file', ['mine/.notes'], 'mine/.notes is a file.'],
    ['no name', [''], 'Give the name of a folder.'],
    [
      'an unknown template',
      ['game', '--template', '../docs'],
      'There are chess, connect-four, spades and tic-tac-toe.',
    ],
  ])('refuses %s, and writes nothing', async (_, args, message) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'mine'));
    writeFileSync(join(cwd, 'mine/.notes'), 'Mine');

    const ended = await runRollbook(['new', ...args], { cwd }).ended;
    expect(ended).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(readdirSync(cwd, { recursive: true })).toEqual(['mine', 'mine/.notes']);
    expect(readFileSync(join(cwd, 'mine/.notes'), 'utf8')).toBe('Mine');
  });

  it('writes nothing where there is no npm', async () => {
    const cwd = scratchFolder();
    const ended = await runRollbook(['new', 'game'], { cwd, env: { PATH: cwd } }).ended;
    expect(ended).toMatchObject({ code: 1, stderr: expect.stringContaining('npm could not be started') });
    expect(readdirSync(cwd)).toEqual([]);
  });

  it('keeps the game when the install fails, and says how to go on, whatever its name', async () => {
    const [cwd, name] = [scratchFolder(), "games/Zoë's $game"];
    const env = { npm_config_offline: 'true', npm_config_cache: scratchFolder() };
    const { code, stderr } = await runRollbook(['new', name, '--template', 'chess'], { cwd, env }).ended;

    expect(code).toBe(1);
    expect(stderr).toContain(`npm could not install. To go on:\n\n  cd 'games/Zoë'\\''s $game'\n  npm install\n`);
    const manifest = JSON.parse(readFileSync(join(cwd, name, 'package.json'), 'utf8'));
    expect(manifest).toMatchObject({ name: 'zoe-s-game', dependencies: { 'chess.js': expect.any(String) } });
    const files = ['game.ts', 'rules/position.ts', '.gitignore', manifest.dependencies.rollbook.replace('file:', '')];
    expect(files.filter((file) => !existsSync(join(cwd, name, file)))).toEqual([]);
  });
});
