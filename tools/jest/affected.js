import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../set-up.js';
import { selectSpecs } from './select-specs.js';

const read = (file) => readFileSync(join(root, file), 'utf8');
const run = (program, args) => execFileSync(program, args, { cwd: root, encoding: 'utf8' });
const listed = (command, ...args) =>
  run('git', [command, '-z', ...args])
    .split('\0')
    .filter(Boolean);

/** The specs that may be affected by what has changed since this branch left `base`, committed or not. */
export function affectedSpecs(base) {
  const since = run('git', ['merge-base', base, 'HEAD']).trim();
  const untracked = listed('ls-files', '--others', '--exclude-standard');
  const files = [...listed('ls-files'), ...untracked].filter((file) => existsSync(join(root, file)));
  const changed = [...listed('diff', '--name-only', '--no-renames', since), ...untracked];

  const nx = [
    join('node_modules/nx', JSON.parse(read('node_modules/nx/package.json')).bin.nx),
    'show',
    'projects',
    '--affected',
    `--base=${since}`,
    '--json',
  ];
  const affected = JSON.parse(run(process.execPath, nx));
  const projects = files
    .filter((file) => file.endsWith('/project.json'))
    .map((file) => ({ folder: posix.dirname(file), affected: affected.includes(JSON.parse(read(file)).name) }));
  const aliases = JSON.parse(read('tsconfig.base.json')).compilerOptions.paths;
  return selectSpecs({ files, changed, projects, aliases, read });
}
