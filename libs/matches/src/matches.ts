import { Injectable } from '@nestjs/common';
import { causeSchema, decodeEvent, encodeEvent, evolveMatch, tableEventSchema } from '@rollbook/engine';
import type { Entry, Game, Match, Terms } from '@rollbook/engine';
import { eventIn, EventStore, idIn, Streams, type StoredEvent, type StreamKind } from '@rollbook/event-store';
import { Games } from './games';

const CATEGORY = 'match';

/** The match that an event of the log belongs to, if any. */
export function matchIdOf({ stream }: StoredEvent): string | null {
  return idIn(CATEGORY, stream);
}

export function entryOf(game: Game, stored: StoredEvent): Entry {
  const cause = stored.cause && causeSchema.parse(stored.cause);
  return { version: stored.version, at: stored.at, event: decodeEvent(game, stored), cause };
}

function matchKind(games: Games): StreamKind<Match, Entry> {
  const gameOf = ({ game, rulesVersion }: Terms) => games.stored(game, rulesVersion);

  function termsIn(match: Match | null, first: () => Entry['event']): Terms {
    if (match) return match.terms;
    const event = first();
    if (event.type !== 'MatchStarted') throw new Error('A match must begin with MatchStarted.');
    return event;
  }

  return {
    category: CATEGORY,
    evolve: (match, entry) => evolveMatch(gameOf(termsIn(match, () => entry.event)), match, entry),
    encode: ({ event, at, cause }, { terms }) => ({ at, cause, ...encodeEvent(gameOf(terms), event) }),
    decode: (stored, match) => entryOf(gameOf(termsIn(match, () => eventIn(stored, tableEventSchema))), stored),
  };
}

@Injectable()
export class Matches extends Streams<Match, Entry> {
  constructor(
    store: EventStore,
    private readonly games: Games,
  ) {
    super(store, matchKind(games));
  }

  gameOf({ terms }: Pick<Match, 'terms'>): Game {
    return this.games.stored(terms.game, terms.rulesVersion);
  }

  /** At most `count` entries after a version, with their secrets. */
  async entries(match: Match, after: number, count: number): Promise<Entry[]> {
    const wanted = Math.min(count, match.version - after);
    if (wanted <= 0) return [];
    const game = this.gameOf(match);
    const events = await this.store.log.stream(this.nameOf(match.terms.id), after, wanted);
    return events.map((stored) => entryOf(game, stored));
  }
}
