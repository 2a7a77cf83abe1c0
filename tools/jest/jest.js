import { spawnSync } from 'node:child_process';
import { root } from '../set-up.js';
import { SHORT_LIVED } from '../v8-flags.js';

/** Runs Jest, and says whether it passed. Its workers, and the programs that tests start, inherit the flags. */
export function jest(args) {
  // Dependencies behave as they do when deployed, and graphql-js is much quicker.
  const options = { cwd: root, stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } };
  // A failure here is printed and stops nothing, since most tests use no generated code.
  spawnSync(process.execPath, ['tools/codegen.js'], options);
  return spawnSync(process.execPath, [...SHORT_LIVED, 'node_modules/jest/bin/jest.js', ...args], options).status === 0;
}
