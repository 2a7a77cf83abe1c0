import { setMaxListeners } from 'node:events';
import { searchInPool } from '@rollbook/folders';
import { LRUCache } from 'lru-cache';
import { awaitedBot, type Game, type Match, type Tagged } from 'rollbook/engine';

/** Gives the action that a search found, or throws what went wrong in it. */
type Answer = () => Tagged;

/** The searches that this node has begun for bots. No command and no timer waits for one, since it may take seconds. */
export class BotSearches {
  /** By match. The answer is null until the search is over. */
  readonly #latest = new LRUCache<string, { readonly version: number; answer: Answer | null }>({ max: 10_000 });
  readonly #stopping = new AbortController();

  constructor() {
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Null until it is known. The first call begins the search, and its `onKnown` is called when that is over. */
  answerFor(game: Game, match: Match, onKnown: () => void): Answer | null {
    const { terms, version } = match;
    const known = this.#latest.get(terms.id);
    if (known?.version === version) return known.answer;

    const { signal } = this.#stopping;
    const seat = awaitedBot(match);
    // With a full queue nothing is noted, and the timer, which stays due, asks again.
    const running = seat !== undefined && searchInPool(game, match, seat, terms.seats[seat]?.level ?? 'NORMAL', signal);
    if (!running) return null;
    const search: { version: number; answer: Answer | null } = { version, answer: null };
    this.#latest.set(terms.id, search);

    function finish(answer: Answer) {
      search.answer = answer;
      if (!signal.aborted) onKnown();
    }
    running.then(
      (action) => finish(() => action),
      (error: unknown) =>
        finish(() => {
          throw error;
        }),
    );
    return null;
  }

  stop(): void {
    this.#stopping.abort();
  }
}
