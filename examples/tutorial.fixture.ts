import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runRollbook, scratchFolder } from '@rollbook/harness';

/** The packages that an install would give a project outside the checkout. */
export function linkPackages(folder) {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/rollbook'));
  for (const name of ['react', 'react-dom', '@types']) {
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  }
}

/** Does what docs/own-game.md says, with its own listings: one that names a file is that file, or a change to it. */
export async function followTutorial() {
  const folder = join(scratchFolder(), 'pontoon');
  expect(await runRollbook(['new', folder, '--no-install']).ended).toMatchObject({ code: 0 });
  linkPackages(folder);
  for (const file of ['screen.tsx', 'cover.svg']) rmSync(join(folder, file));

  const tutorial = readFileSync(join(ROOT, 'docs/own-game.md'), 'utf8');
  for (const [, language, file, listing] of tutorial.matchAll(/^```(\w+) (\S+)\n([^]*?)^```/gm)) {
    const path = join(folder, file);
    writeFileSync(path, language === 'diff' ? patched(readFileSync(path, 'utf8'), listing) : listing);
  }
  return folder;
}

function patched(text, diff) {
  const linesWith = (sign) => diff.split('\n').flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []));
  expect(text).toContain(linesWith('-').join('\n'));
  return text.replace(linesWith('-').join('\n'), linesWith('+').join('\n'));
}
