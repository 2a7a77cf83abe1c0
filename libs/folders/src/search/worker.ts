// The program of a thread in the pool of searches. It runs a game's bot from the bundle of its rules.
import { runFor, SEARCH_LIMIT_MS } from '@rollbook/guard';
import { LRUCache } from 'lru-cache';
import { askBot, type BotQuestion, type Game, type Tagged } from 'rollbook/engine';
import { gamesIn } from '../load';

export interface SearchTask {
  readonly code: string;
  readonly game: string;
  readonly question: BotQuestion;
}

const loaded = new LRUCache<string, Game[]>({ max: 16, memoMethod: (code) => gamesIn({ code }, 'A build') });

/** Null if the bot had to be stopped. */
export default function search({ code, game: id, question }: SearchTask): Tagged | null {
  const game = loaded.memo(code).find((each) => each.id === id);
  if (!game) throw new Error(`The build has no game "${id}".`);
  const action = runFor(SEARCH_LIMIT_MS, () => askBot(game, question))?.value ?? null;
  // Code that was stopped may have left what it keeps half changed.
  if (!action) loaded.delete(code);
  return action;
}
