import { withTraps } from '@rollbook/guard';
import { gameFaults, hasAllParts, type Game } from 'rollbook/engine';
import * as zod from 'zod';
import { placeOf } from './esbuild';
import { FolderError } from './folder-error';
import type { GameFiles } from './game-files';
import { placeOfPart } from './place-of-part';
import { hashOfRules, runBundle, thrownAt, type Bundle, type HostModules } from './run-bundle';

const bundles = new WeakMap<Game, Bundle>();

/** The bundle that a game was loaded from. */
export const bundleOf = (game: Game) => bundles.get(game);

/** The games in a bundle of rules. `name` says in an error which bundle it was. */
export function gamesIn(rules: Bundle, name: string, entry?: string): Game[] {
  const definitions = definitionsIn(withTraps(() => exportsOf(rules, { zod }, name, entry)));
  if (definitions.length === 0) {
    throw new FolderError(name, 'It exports no game. Write `export default defineGame({ ... })`.');
  }
  const build = hashOfRules(rules);
  return definitions.map((game) => {
    const faults = gameFaults(game);
    if (faults.length > 0 || !hasAllParts(game))
      throw new FolderError(placeOfPart(entry, faults[0]) ?? name, faults.join(' '));
    const built = { ...game, build };
    bundles.set(built, rules);
    return built;
  });
}

/** The exports of a folder's server.ts or terminal.tsx, or undefined if it has none. */
export async function loadPart(files: GameFiles, part: 'server' | 'terminal', modules: HostModules): Promise<unknown> {
  const bundle = await files[part]();
  return bundle && exportsOf(bundle, modules, files.folder.name, files.folder[part]);
}

function exportsOf(bundle: Bundle, modules: HostModules, name: string, entry: string | undefined): unknown {
  try {
    return runBundle(bundle, modules, entry);
  } catch (error) {
    const at = thrownAt(error);
    throw new FolderError(
      at ? placeOf(at.file, at.line) : name,
      error instanceof Error ? error.message : String(error),
    );
  }
}

/** The default export, or `module.exports`, or else each named export that looks like a game. */
function definitionsIn(exported: unknown): unknown[] {
  if (typeof exported !== 'object' || exported === null) return [];
  const whole = ['default' in exported ? exported.default : null, exported].find(looksLikeGame);
  return whole ? [whole] : [...new Set(Object.values(exported).filter(looksLikeGame))];
}

function looksLikeGame(value: unknown): boolean {
  return (
    typeof value === 'object' && value !== null && ('schemas' in value || 'decide' in value) && !('__esModule' in value)
  );
}
