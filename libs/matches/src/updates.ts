import { Injectable } from '@nestjs/common';
import { Shared } from '@rollbook/api';
import type { Entry, Match, Viewer } from 'rollbook/engine';
import type { Folded, StoredEvent } from '@rollbook/event-store';
import { mapNow } from '@rollbook/guard';
import { LRUCache } from 'lru-cache';
import { entryOf, Matches } from './matches';
import type { MatchUpdate } from './seen-event';
import { Visibility } from './visibility';

interface Change {
  /** Just after the entries. */
  readonly match: Match;
  readonly entries: readonly Entry[];
  forSpectators?: Shared;
}

/** An answer also holds names and presence, so one who comes later gets a new one. */
const SHARED_FOR_MS = 1000;

/** What subscribers are told of a match. Those who keep up get the same change, so its work is done once. */
@Injectable()
export class Updates {
  /** The last change of each busy match. It is believed only for the very state that it led to. */
  readonly #latest = new LRUCache<string, Change>({ max: 2000, ttl: SHARED_FOR_MS });

  constructor(
    private readonly matches: Matches,
    private readonly visibility: Visibility,
  ) {}

  /** Saves decoding the events that this node has just decided. */
  expect(match: Match, entries: readonly Entry[]): void {
    this.#latest.set(match.terms.id, { match, entries });
  }

  async *follow(id: string, from: Folded<Match> | null, viewer: Viewer, signal: AbortSignal) {
    for await (const { events, folded } of this.matches.follow(id, from, signal)) {
      yield this.#updateOf(folded.state, events, viewer);
    }
  }

  #updateOf(match: Match, events: readonly StoredEvent[], viewer: Viewer): MatchUpdate | Shared {
    let change = this.#latest.get(match.terms.id);
    if (change?.match !== match || change.entries.length !== events.length) {
      const game = this.matches.gameOf(match);
      change = { match, entries: mapNow(events, (stored) => entryOf(game, stored)) };
      this.#latest.set(match.terms.id, change);
    }
    if (viewer !== 'spectator') return this.#seenAs(change, viewer);
    return (change.forSpectators ??= new Shared(this.#seenAs(change, viewer)));
  }

  #seenAs({ match, entries }: Change, viewer: Viewer): MatchUpdate {
    return { events: this.visibility.events(match, entries, viewer), match: this.visibility.as(match, viewer) };
  }
}
