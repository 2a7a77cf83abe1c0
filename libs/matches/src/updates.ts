import { Injectable } from '@nestjs/common';
import { Shared } from '@rollbook/api';
import type { Entry, Match, Viewer } from 'rollbook/engine';
import type { Folded, StoredEvent } from '@rollbook/event-store';
import { mapNow } from '@rollbook/guard';
import { LRUCache } from 'lru-cache';
import { entryOf, Matches } from './matches';
import { RecentSteps } from './recent-steps';
import type { MatchUpdate } from './seen-event';
import { Visibility } from './visibility';

interface Change {
  /** Just after the entries. */
  readonly match: Match;
  readonly entries: readonly Entry[];
  forSpectators?: Shared;
}

/** An answer may hold names and presence, which change between moves, so it is shared only briefly. */
const SHARED_FOR_MS = 1000;

/** What subscribers are told of a match. Those who keep up get the same change, so its work is done once. */
@Injectable()
export class Updates {
  /** The last change of each busy match, by its id. */
  readonly #latest = new LRUCache<string, Change>({ max: 2000, ttl: SHARED_FOR_MS });

  constructor(
    private readonly matches: Matches,
    private readonly steps: RecentSteps,
    private readonly visibility: Visibility,
  ) {}

  async *follow(id: string, from: Folded<Match> | null, viewer: Viewer, signal: AbortSignal) {
    for await (const { events, folded } of this.matches.follow(id, from, signal)) {
      yield this.#updateOf(folded.state, events, viewer);
    }
  }

  #updateOf(match: Match, events: readonly StoredEvent[], viewer: Viewer): MatchUpdate | Shared {
    let change = this.#latest.get(match.terms.id);
    if (change?.match !== match || change.entries.length !== events.length) {
      const game = this.matches.gameOf(match);
      const entries = this.steps.lastEntries(match, events.length) ?? mapNow(events, (stored) => entryOf(game, stored));
      change = { match, entries };
      this.#latest.set(match.terms.id, change);
    }
    if (viewer !== 'spectator') return this.#seenAs(change, viewer);
    return (change.forSpectators ??= new Shared(this.#seenAs(change, viewer)));
  }

  #seenAs({ match, entries }: Change, viewer: Viewer): MatchUpdate {
    return { events: this.visibility.events(match, entries, viewer), match: this.visibility.as(match, viewer) };
  }
}
