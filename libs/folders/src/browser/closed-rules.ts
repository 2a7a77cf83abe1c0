import { relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { runEsbuild } from '../esbuild';
import type { GameFolder } from '../find-folder';
import { ownFilesIn } from './own-files';

/** Fails a build that takes in game.ts, or a file that it imports. An import of types alone takes in nothing. */
export async function closedRules(folder: GameFolder): Promise<Plugin> {
  const { metafile } = await runEsbuild(folder, {
    entryPoints: [folder.rules],
    platform: 'node',
    format: 'esm',
    packages: 'external',
    loader: { '.md': 'text', '.csv': 'text' },
  });
  const closed = new Set(ownFilesIn(metafile, folder));
  const refusal = (path: string) =>
    `${relative(folder.root, path)} is part of the rules, which may hold secrets and so are not sent to browsers. ` +
    'Use `import type` for its types, or say `openRules: true` in the game if anyone may read the rules.';
  return {
    name: 'closed rules',
    setup(build) {
      build.onLoad({ filter: /./, namespace: 'file' }, ({ path }) =>
        closed.has(path) ? { errors: [{ text: refusal(path) }] } : undefined,
      );
    },
  };
}
