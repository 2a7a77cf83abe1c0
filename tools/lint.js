import { spawnSync } from 'node:child_process';
import { root } from './set-up.js';
import { SHORT_LIVED } from './v8-flags.js';

const paths = process.argv.length > 2 ? process.argv.slice(2) : ['.'];

function run(program, args, stdout = 'inherit') {
  const options = { cwd: root, stdio: ['ignore', stdout, 'inherit'], shell: process.platform === 'win32' };
  if (spawnSync(program, args, options).status !== 0) process.exitCode = 1;
}

run('node', ['tools/codegen.js']);
// Without a cached project graph, the rule on module boundaries passes whatever it sees.
run('nx', ['show', 'projects'], 'ignore');
run('node', ['tools/import-circles.js']);
run('node', [...SHORT_LIVED, 'node_modules/eslint/bin/eslint.js', '--max-warnings=0', ...paths]);
run('node', [...SHORT_LIVED, 'node_modules/prettier/bin/prettier.cjs', '--check', '--log-level=warn', ...paths]);
