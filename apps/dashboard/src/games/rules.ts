import { hasAllParts, type Game } from 'rollbook/engine';
import { importModule } from './import-module';

/** A game's open rules. A module may export several games, and one that was CommonJS has them under its default. */
export async function importRules(address: string, gameId: string): Promise<Game> {
  const exported = valuesOf(await importModule(address));
  const game = [...exported, ...exported.flatMap(valuesOf)].filter(hasAllParts).find(({ id }) => id === gameId);
  if (!game) throw new Error(`The rules at ${address} are not those of this game.`);
  return game;
}

function valuesOf(exports: unknown): unknown[] {
  return typeof exports === 'object' && exports !== null ? Object.values(exports) : [];
}
