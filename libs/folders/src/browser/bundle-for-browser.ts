import { readFile } from 'node:fs/promises';
import type { Game } from 'rollbook/engine';
import type { GameFolder } from '../find-folder';

/** All that a browser may fetch of a game, by file name. */
export type BrowserFiles = ReadonlyMap<string, Uint8Array>;

export async function bundleForBrowser({ cover }: GameFolder, _game: Game): Promise<BrowserFiles> {
  return new Map(cover ? [['cover.svg', await readFile(cover)]] : []);
}
