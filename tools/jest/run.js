// Jest alone, with no install or build: `node tools/jest/run.js libs/lobbies`.
import { spawnSync } from 'node:child_process';
import { root } from '../set-up.js';

// A failure here stops nothing: `npm run schema`, which may be its cure, comes this way too.
spawnSync(process.execPath, ['tools/codegen.js'], { cwd: root, stdio: 'inherit' });

// PGlite imports parts of itself dynamically, which Jest allows only with this flag.
const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const jest = ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, [...node, ...jest], { cwd: root, stdio: 'inherit' });
process.exitCode = status ?? 1;
