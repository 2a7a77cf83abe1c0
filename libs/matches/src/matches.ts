import { Injectable } from '@nestjs/common';
import { ApiError, found } from '@rollbook/api';
import type { Entry, Game, Match } from 'rollbook/engine';
import { EventStore, idIn } from '@rollbook/event-store';
import { mapNow } from '@rollbook/guard';
import { LRUCache } from 'lru-cache';
import { BUILD_CHANGES, type Pin } from './builds/builds';
import { BuildFaults } from './builds/faults';
import { Games } from './games';
import { entryOf } from './match-kind';
import { MatchesByOwnRules, MatchStreams } from './match-streams';
import { RecentSteps } from './recent-steps';
import { isUnreadable } from './unreadable';

export { entryOf, matchIdOf } from './match-kind';

@Injectable()
export class Matches extends MatchStreams {
  /** By match: how often it has been moved, for those that were moved of late. */
  readonly #changes = new LRUCache<string, number>({ max: 20_000 });
  readonly #byOwnRules: MatchesByOwnRules;

  constructor(
    store: EventStore,
    games: Games,
    faults: BuildFaults,
    private readonly steps: RecentSteps,
  ) {
    const told = new LRUCache<string, true>({ max: 1000, ttl: 3_600_000 });
    super(store, games, (match, cause) => {
      const { id } = match.terms;
      if (!isUnreadable(match) || match.state.error.reason === 'GAME_NOT_LOADED' || told.has(id)) return;
      if (match.buildChanges > games.codeOf(match).changes) return;
      told.set(id, true);
      // Logged later, because the time limit may stop folding at any point, even inside the logger.
      setImmediate(() => {
        const why = cause instanceof ApiError ? cause.cause : undefined;
        store.logger.error({ err: cause, match: id, why }, 'A match cannot be read');
        faults.note(games.codeOf(match), id, match.state.error);
      });
    });
    this.#byOwnRules = new MatchesByOwnRules(store, games);
    games.builds.on('unloaded', (rules) => this.forget((match) => games.codeOf(match).rules === rules));
    store.tail.on(null, (events) => {
      for (const { type, stream, version } of events) {
        if (type === 'MatchUpgraded') this.noteMove(idIn(BUILD_CHANGES, stream) ?? '', version);
      }
    });
  }

  /** Drops what an earlier build made of a match that has been moved so many times. */
  noteMove(id: string, changes: number): void {
    this.#changes.set(id, Math.max(changes, this.#changes.get(id) ?? 0));
    this.cached(id);
  }

  /**
   * A stored match with its state in the form that this node's own rules give it. A game's server.ts reads this, since
   * the state that another build makes may have another form.
   */
  async byOwnRules(match: Match): Promise<Match> {
    const { id, game } = match.terms;
    if (this.games.codeOf(match).hash === this.games.find(game)?.build) return match;
    const latest = await this.#byOwnRules.load(id);
    const folded = latest?.version === match.version ? latest : await this.#byOwnRules.loadAt(id, match.version);
    return found(folded, 'match').state;
  }

  protected choose(pin: Pin): Pin {
    return pin;
  }

  /** A live match's own events tell of a move. An ended one has none, so the node listens to the log. */
  protected override isOutdated(match: Match): boolean {
    const known = this.#changes.size === 0 ? 0 : (this.#changes.peek(match.terms.id) ?? 0);
    return Math.max(match.buildChanges, known) > this.games.codeOf(match).changes;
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
