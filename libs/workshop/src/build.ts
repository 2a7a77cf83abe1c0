import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { bundleForBrowser, FolderError, fromSource, gamesIn, nameInStacks } from '@rollbook/folders';
import type { BrowserFiles, GameFiles } from '@rollbook/folders';
import { guarded, runFor } from '@rollbook/guard';
import { itemAt, z, type Game } from 'rollbook/engine';

const LOAD_LIMIT_MS = 5000;

/** A game's folder as it was at one save. */
export interface Build {
  readonly folder: GameFiles['folder'];
  /** Behind the guard. */
  readonly game: Game;
  readonly browserFiles: BrowserFiles;
  /** Of all that a server takes from the folder. */
  readonly hash: string;
  /** The files that went into it. Some may lie outside the folder. */
  readonly sources: readonly string[];
}

/** Throws a FolderError for a mistake in the source. */
export async function buildGame(name: string): Promise<Build> {
  const files = fromSource(name);
  const { folder } = files;
  const [rules, server] = await Promise.all([files.rules(), files.server()]);
  const loaded = runFor(LOAD_LIMIT_MS, () => gamesIn(rules, folder.rules, folder.rules));
  if (!loaded) throw new FolderError(folder.rules, 'It did not finish loading. Look for a loop outside any function.');
  const game = itemAt(loaded.value, 0);
  const browserFiles = await bundleForBrowser(folder, game, { debug: true });

  const hash = createHash('sha256').update(JSON.stringify([rules.code, server?.code, folder.description]));
  for (const bytes of browserFiles.values()) hash.update(bytes);
  const sources = [
    ...[rules, server].flatMap((bundle) => sourcesIn(bundle?.map, folder.root)),
    ...[...browserFiles.keys()].flatMap((file) => sourcesIn(textOf(browserFiles, `${file}.map`), mapRootOf(folder))),
  ];
  return { folder, game: guarded(game), browserFiles, hash: hash.digest('hex').slice(0, 16), sources };
}

/** Where a browser fetches one of a build's files. */
export function addressOf({ hash, browserFiles }: Build, file: string): string | null {
  return browserFiles.has(file) ? `/dev/games/${hash}/${file}` : null;
}

/** A browser's stack trace, in the form in which its places can be traced to the author's files. */
export function withBundleNames({ hash, browserFiles, folder }: Build, stack: string): string {
  return stack.replace(new RegExp(`http://[^/\\s]+/dev/games/${hash}/([\\w.-]+)`, 'g'), (address, file: string) => {
    const [code, map] = [file, `${file}.map`].map((name) => textOf(browserFiles, name));
    return code === undefined ? address : nameInStacks({ code, map }, mapRootOf(folder));
  });
}

const mapRootOf = ({ root }: Build['folder']) => join(root, 'browser');

function textOf(files: BrowserFiles, name: string): string | undefined {
  return files.has(name) ? new TextDecoder().decode(files.get(name)) : undefined;
}

function sourcesIn(map: string | undefined, root: string): string[] {
  if (!map) return [];
  const { sources } = z.object({ sources: z.array(z.string()) }).parse(JSON.parse(map));
  return sources.map((source) => resolve(root, source));
}
