import { createHash, randomUUID } from 'node:crypto';
import { join, resolve } from 'node:path';
import { bundleForBrowser, FolderError, fromSource, gamesIn, hashOfRules, nameInStacks } from '@rollbook/folders';
import type { BrowserFiles, Bundle, GameFiles } from '@rollbook/folders';
import { guarded, runFor } from '@rollbook/guard';
import { itemAt, z, type Game } from 'rollbook/engine';

const LOAD_LIMIT_MS = 5000;

/** A game's folder as it was at one save. */
export interface Build {
  readonly folder: GameFiles['folder'];
  /** Behind the guard. */
  readonly game: Game;
  readonly browserFiles: BrowserFiles;
  readonly browserHash: string;
  /** In those files' addresses. It never comes back with an undone edit, since a browser keeps what it got for one. */
  readonly browserId: string;
  /** Of all that a server takes from the folder. */
  readonly hash: string;
  /** The files that went into it. Some may lie outside the folder. */
  readonly sources: readonly string[];
}

/** Takes the game of `last` if its rules are the same, unless that is `spoilt`. Throws a FolderError for a mistake in the source. */
export async function buildGame(name: string, last: Build | undefined, spoilt: boolean): Promise<Build> {
  const files = fromSource(name);
  const { folder } = files;
  const bundleScreen = (game: Game) => bundleForBrowser(folder, game, { debug: true });
  const [rules, server, early] = await Promise.all([
    files.rules(),
    files.server(),
    // It depends on the game's id and on whether its rules are open, which seldom change.
    last && bundleScreen(last.game).catch(() => undefined),
  ]);
  // An edit of a comment changes no code, but moves its lines.
  nameInStacks(rules, folder.root);
  const game = last?.game.build === hashOfRules(rules) && !spoilt ? last.game : load(rules, folder.rules);
  const fits = game.id === last?.game.id && game.openRules === last.game.openRules;
  const browserFiles = early && fits ? early : await bundleScreen(game);
  const sources = [
    ...[rules, server].flatMap((bundle) => sourcesIn(bundle?.map, folder.root)),
    ...[...browserFiles.keys()].flatMap((file) => sourcesIn(textOf(browserFiles, `${file}.map`), mapRootOf(folder))),
  ];
  const browserHash = hashOf(browserFiles.values());
  const hash = hashOf([rules.code, server?.code ?? '', folder.description ?? '', browserHash]);
  const browserId = last?.browserHash === browserHash ? last.browserId : randomUUID();
  return { folder, game, browserFiles, browserHash, browserId, hash, sources };
}

function load(rules: Bundle, file: string): Game {
  const loaded = runFor(LOAD_LIMIT_MS, () => gamesIn(rules, file, file));
  if (!loaded) throw new FolderError(file, 'It did not finish loading. Look for a loop outside any function.');
  return guarded(itemAt(loaded.value, 0));
}

function hashOf(parts: Iterable<string | Uint8Array>): string {
  return [...parts]
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}

/** Where a browser fetches one of a build's files. */
export function addressOf({ browserId, browserFiles }: Build, file: string): string | null {
  return browserFiles.has(file) ? `/dev/games/${browserId}/${file}` : null;
}

/** A browser's stack trace, in the form in which its places can be traced to the author's files. */
export function withBundleNames({ browserId, browserFiles, folder }: Build, stack: string): string {
  return stack.replace(
    new RegExp(`http://[^/\\s]+/dev/games/${browserId}/([\\w.-]+)`, 'g'),
    (address, file: string) => {
      const [code, map] = [file, `${file}.map`].map((name) => textOf(browserFiles, name));
      return code === undefined ? address : nameInStacks({ code, map }, mapRootOf(folder));
    },
  );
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
