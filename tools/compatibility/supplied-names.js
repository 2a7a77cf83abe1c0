// Prints, as JSON by module, the names that the dashboard lends to stored screens.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { root } from '../set-up.js';

const PROGRAM = `
  import { supplyHostModules } from './apps/dashboard/src/games/host-modules';
  supplyHostModules();
  const names = Object.entries(globalThis.rollbookModules).map(([name, exports]) => [name, Object.keys(exports)]);
  console.log(JSON.stringify(Object.fromEntries(names)));`;

const { outputFiles } = buildSync({
  stdin: { contents: PROGRAM, resolveDir: root },
  absWorkingDir: root,
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  platform: 'node',
  jsx: 'automatic',
  loader: { '.css': 'empty' },
  write: false,
});
process.stdout.write(execFileSync(process.execPath, { input: outputFiles[0].text }));
