// Compiles the default games into dist/games, with the code that compiles a folder of `--game`.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileInto, FolderError, fromSource, gamesIn } from '../dist/node/folders.js';
import { root } from './set-up.js';

const [source, target] = ['libs/games', 'dist/games'].map((folder) => join(root, folder));
const defaults = readFileSync(join(source, 'defaults.json'), 'utf8');

async function compile(id) {
  const files = fromSource(join(source, id));
  const [game] = gamesIn(await files.rules(), id, files.folder.rules);
  rmSync(join(target, id), { recursive: true, force: true });
  await compileInto(join(target, id), files, game);
}

try {
  await Promise.all(JSON.parse(defaults).map(compile));
  // Last, since `npm run dev` restarts the server when this is written.
  writeFileSync(join(target, 'defaults.json'), defaults);
} catch (error) {
  console.error(error instanceof FolderError ? error.message : error);
  process.exitCode = 1;
}
