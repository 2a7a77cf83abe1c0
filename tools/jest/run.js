// Jest alone, with no install or build: `node tools/jest/run.js libs/lobbies`.
import { spawnSync } from 'node:child_process';
import { root } from '../set-up.js';

// A failure here stops nothing: `npm run schema`, which may be its cure, comes this way too.
spawnSync(process.execPath, ['tools/codegen.js'], { cwd: root, stdio: 'inherit' });

// Dependencies behave as they do when deployed, and graphql-js is much quicker.
const env = { ...process.env, NODE_ENV: 'production' };
// Most objects of a test die young, and a larger nursery collects them less often.
const jest = ['--max-semi-space-size=64', 'node_modules/jest/bin/jest.js', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, jest, { cwd: root, stdio: 'inherit', env });
process.exitCode = status ?? 1;
