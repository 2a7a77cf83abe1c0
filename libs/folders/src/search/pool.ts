import { availableParallelism } from 'node:os';
import { runSoon, unguarded } from '@rollbook/guard';
import { dequal } from 'dequal/lite';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { GameFault, questionFor, type BotLevel, type Game, type Match, type Seat, type Tagged } from 'rollbook/engine';
import { hostFile } from '../host';
import { bundleOf } from '../load';
import type { SearchTask } from './worker';

/** Each has a queue of its own, and they take turns, so that neither hard bots nor a flood of hints holds up the rest. */
export type SearchQueue = BotLevel | 'HINT';

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const MAX_WAITING = 128;

const queues = new Map<SearchQueue, LimitFunction>();
/** Those who ask the same at once share one search. */
const unfinished = new Map<string, { readonly state: unknown; readonly search: Promise<Tagged> }>();
let pool: Piscina<SearchTask, Tagged | null> | undefined;

function startPool() {
  return new Piscina<SearchTask, Tagged | null>({
    filename: hostFile('dist/node/search-worker.js'),
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
    // People's moves come first where the cores are few.
    niceIncrement: 10,
  });
}

/** Whether the game's bot belongs in the pool. A game that was given as an object has no code to send there. */
export function searchesInPool(game: Game): boolean {
  return game.searches && bundleOf(unguarded(game)) !== undefined;
}

/** What the game's bot would play, worked out on another thread. Null if too many wait in that queue. */
export function searchInPool(game: Game, match: Match, seat: Seat, name: SearchQueue, signal?: AbortSignal) {
  const key = `${game.build ?? ''}/${match.terms.id}/${match.version}/${seat}`;
  const begun = unfinished.get(key);
  // In the workshop a match can go back, and come to the same version by other actions.
  if (begun && dequal(begun.state, match.state)) return begun.search;
  const queue = queues.get(name) ?? pLimit(THREADS);
  queues.set(name, queue);
  if (queue.pendingCount >= MAX_WAITING) return null;

  const search = queue(async (): Promise<Tagged> => {
    signal?.throwIfAborted();
    const question = await runSoon(game, () => questionFor(game, match, seat));
    const task = { code: bundleOf(unguarded(game))?.code ?? '', game: game.id, question };
    const action = await (pool ??= startPool()).run(task, { signal }).catch((error: unknown) => {
      throw new GameFault(game.id, 'bot', 'threw an error', error);
    });
    if (!action) throw new GameFault(game.id, 'bot', 'did not return in time');
    return action;
  }).finally(() => unfinished.delete(key));
  unfinished.set(key, { state: match.state, search });
  return search;
}
