import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '@rollbook/harness';
import { runIn } from './project.fixture';

const NEVER_COMMITTED = /^\/(\.git|\.nx|\.rollbook|dist)$|\/(node_modules|\.next)$/;

/**
 * The URL of a repository with the checkout's files as they are now. npm clones it, runs its `prepare` and packs it, as
 * for any install from git. Two steps are stood in for, since each takes minutes and has just been done for the
 * checkout. The clone has no dependencies to install, and its `build` script copies the checkout's build and puts the
 * list of dependencies back.
 */
export async function gitUrlOfCheckout() {
  const folder = scratchFolder();
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !NEVER_COMMITTED.test(path.slice(ROOT.length)) });

  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  manifest.scripts.build = `cp -R ${JSON.stringify(join(ROOT, 'dist'))} . && cp whole-package.json package.json`;
  const { dependencies, devDependencies, ...bare } = manifest;
  writeFileSync(join(folder, 'whole-package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(bare));
  writeFileSync(join(folder, 'package-lock.json'), '{ "lockfileVersion": 3, "packages": {} }');
  mkdirSync(join(folder, 'node_modules'));
  writeFileSync(join(folder, 'node_modules/.keep'), '');

  const alone = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) => runIn(folder, 'git', args, alone);
  await git('init');
  await git('add', '.');
  await git('add', '--force', 'node_modules');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.test', 'commit', '--quiet', '--message=All');
  return `git+file://${folder}`;
}
