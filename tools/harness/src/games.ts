import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import dungeonServer from '@rollbook/dungeon/server';
import { fromCompiled, fromSource, hashOfRules } from '@rollbook/folders';

const ROOT = join(__dirname, '../../..');

// These outlive a spec file, as the worker does.
const bundles = (globalThis.testBundles ??= new Map());
const inMemory = (globalThis.testGames ??= new Map());

/** The bundle of a game's folder or file, which is the build that `--game` makes of it. */
export function rulesIn(path) {
  if (!bundles.has(path)) bundles.set(path, fromSource(path).rules());
  return bundles.get(path);
}

/** A build that other nodes of this process can load, for a game that exists only in memory. */
export function rulesOf(game) {
  const key = [...inMemory].find(([, known]) => known === game)?.[0] ?? randomUUID();
  inMemory.set(key, game);
  return { code: `module.exports = globalThis.testGames.get('${key}');` };
}

/** A game as a server takes it. Parts that are given, as in `{ game, rules }`, stay. */
export async function hosted(given) {
  const { game = given, ...parts } = given.game ? given : {};
  const rules =
    parts.rules ?? (catalog.includes(game) ? await rulesIn(join(ROOT, 'libs/games', game.id)) : rulesOf(game));
  const build = hashOfRules(rules);
  const server = game.id === 'dungeon' ? dungeonServer : undefined;
  return { game: game.build === build ? game : { ...game, build }, rules, server, browserFiles: new Map(), ...parts };
}

/** A default game also gets its screens, from the build. */
export async function withBrowserFiles(game) {
  const folder = join(ROOT, 'dist/games', String(game.id));
  if (!existsSync(folder)) return hosted(game);
  const files = fromCompiled(folder);
  return hosted({ game, description: files.folder.description, browserFiles: await files.browser(game) });
}
