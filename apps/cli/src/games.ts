import { FolderError, fromCompiled, fromSource, gamesIn, type Bundle, type GameFiles } from '@rollbook/folders';
import type { ServedGame } from '@rollbook/server';
import { listed, type Game } from 'rollbook/engine';
import { Failure, UNUSABLE } from './failure';
import type { GameFlags } from './flags';
import { defaultGames } from './installation';

export interface FoundGame {
  readonly game: Game;
  readonly rules: Bundle;
  readonly files: GameFiles;
}

/** The default games and those of `--game`, which replace a default of the same id. `--only` picks and orders them. */
export async function findGames({ game: names = [], only }: GameFlags): Promise<FoundGame[]> {
  const given = new Map<string, FoundGame>();
  for (const name of names) {
    for (const found of await gamesOf(fromSource(name))) {
      const { id } = found.game;
      if (given.has(id)) throw new FolderError(name, `id "${id}" is taken by another game.`);
      given.set(id, found);
    }
  }

  const ids = [...new Set([...defaultGames.keys(), ...given.keys()])];
  // `--only` may name a game as `--game` did, so that a script need not know its id.
  const wanted = only?.flatMap((name) => {
    const named = [...given].flatMap(([id, { files }]) => (files.folder.name === name ? id : []));
    return ids.includes(name) || named.length === 0 ? name : named;
  });
  const games = [...new Set(wanted ?? ids)].map(async (id) => {
    const folder = defaultGames.get(id);
    const found = given.get(id) ?? (folder && (await gamesOf(fromCompiled(folder))));
    if (!found) throw new Failure(`--only: There is no game "${id}". There are ${listed(ids)}.`, UNUSABLE);
    return found;
  });
  return (await Promise.all(games)).flat();
}

export async function loadGames(flags: GameFlags): Promise<Game[]> {
  return (await findGames(flags)).map(({ game }) => game);
}

/** For records: each game after the builds of its earlier releases. */
export async function loadGamesOfRecords(flags: GameFlags): Promise<Game[]> {
  const builds = (await findGames(flags)).map(async ({ game, files }) => [
    ...(await files.released()).flatMap((rules) => gamesIn(rules, `${files.folder.name}/builds`)),
    game,
  ]);
  return (await Promise.all(builds)).flat();
}

/** With all that a server needs of their folders. */
export async function hostGames(flags: GameFlags): Promise<ServedGame[]> {
  const found = await findGames(flags);
  const { loadGameServer } = await import('@rollbook/server');
  return Promise.all(
    found.map(async ({ game, rules, files }) => ({
      game,
      rules,
      released: await files.released(),
      description: files.folder.description,
      browserFiles: await files.browser(game),
      server: await loadGameServer(files),
    })),
  );
}

async function gamesOf(files: GameFiles): Promise<FoundGame[]> {
  const rules = await files.rules();
  return gamesIn(rules, files.folder.name, files.folder.rules).map((game) => ({ game, rules, files }));
}
