import { Injectable } from '@nestjs/common';
import { ApiError } from '@rollbook/api';
import type { Entry, Game, Match } from 'rollbook/engine';
import { EventStore, Streams } from '@rollbook/event-store';
import { mapNow } from '@rollbook/guard';
import { LRUCache } from 'lru-cache';
import { Games } from './games';
import { entryOf, matchKind } from './match-kind';
import { RecentSteps } from './recent-steps';

export { entryOf, matchIdOf } from './match-kind';

@Injectable()
export class Matches extends Streams<Match, Entry> {
  constructor(
    store: EventStore,
    private readonly games: Games,
    private readonly steps: RecentSteps,
  ) {
    const logged = new LRUCache<string, true>({ max: 1000, ttl: 3_600_000 });
    const kind = matchKind(games, ({ terms: { id } }, cause) => {
      if (cause instanceof ApiError || logged.has(id)) return;
      logged.set(id, true);
      // Folding may be stopped at any point, and the logger must not be.
      setImmediate(() => store.logger.error({ err: cause, match: id }, 'A match cannot be read'));
    });
    super(store, kind);
  }

  /** Throws for a match that cannot be read. */
  gameOf(match: Match): Game {
    return this.games.of(match);
  }

  /** At most `count` entries after a version, with their secrets. */
  async entries(match: Match, after: number, count: number): Promise<readonly Entry[]> {
    const wanted = Math.min(count, match.version - after);
    if (wanted <= 0) return [];
    const recent = after + wanted === match.version && this.steps.lastEntries(match, wanted);
    if (recent) return recent;
    const game = this.gameOf(match);
    const events = await this.store.log.stream(this.nameOf(match.terms.id), after, wanted);
    return mapNow(events, (stored) => entryOf(game, stored));
  }
}
