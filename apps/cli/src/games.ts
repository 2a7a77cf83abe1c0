import { hash } from 'node:crypto';
import { catalog } from '@rollbook/catalog';
import { gameFaults, hasAllParts, type Game } from 'rollbook/engine';
import { Failure, UNUSABLE } from './failure';
import { build } from './installation';

export interface LoadedGames {
  readonly games: readonly Game[];
  /** Names this build and the games' sources, so that no snapshot is read by other code than wrote it. */
  readonly code: string;
}

/** The games that ship with Rollbook, and those in the files of `--game`. A bad one is a Failure of one line. */
export async function loadGames(files: readonly string[] = []): Promise<LoadedGames> {
  const games = [...catalog];
  let code = build.hash;
  for (const file of files) {
    const { runGameFile } = await import('./game-file');
    const { definitions, sources } = await runGameFile(file);
    for (const game of definitions) {
      const faults = gameFaults(
        game,
        games.map(({ id }) => id),
      );
      if (faults.length > 0 || !hasAllParts(game)) throw new Failure(`${file}: ${faults.join(' ')}`, UNUSABLE);
      games.push(game);
    }
    code = hash('sha256', JSON.stringify([code, ...sources])).slice(0, 16);
  }
  return { games, code };
}
