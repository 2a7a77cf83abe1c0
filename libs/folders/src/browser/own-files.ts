import { resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import type { GameFolder } from '../find-folder';

/** The absolute paths of a build's inputs, without npm packages and the modules that plugins make up. */
export function ownFilesIn({ inputs }: Metafile, { root }: GameFolder): string[] {
  return Object.keys(inputs)
    .filter((path) => !/(^|\/)node_modules\/|^[\w-]{2,}:|^[(<]/.test(path))
    .map((path) => resolve(root, path));
}
