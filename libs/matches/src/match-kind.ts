import { causeSchema, decodeEvent, encodeEvent, evolveMatch } from 'rollbook/engine';
import type { Entry, Game, Match } from 'rollbook/engine';
import { idIn, type StoredEvent, type StreamKind } from '@rollbook/event-store';
import { reduceNow } from '@rollbook/guard';
import type { Games } from './games';
import { isUnreadable, NO_RULES, Unreadable } from './unreadable';

const CATEGORY = 'match';

/** The match that an event of the log belongs to, if any. */
export function matchIdOf({ stream }: StoredEvent): string | null {
  return idIn(CATEGORY, stream);
}

export function entryOf(game: Game, stored: StoredEvent): Entry {
  const cause = stored.cause && causeSchema.parse(stored.cause);
  return { version: stored.version, at: stored.at, event: decodeEvent(game, stored), cause };
}

/** An entry that its game could not decode says why. */
export type DecodedEntry = Entry & { readonly failure?: unknown };

/** Folding never fails for a game's sake. From the first event that the game cannot take, the state is Unreadable. */
export function matchKind(
  games: Games,
  onUnreadable: (match: Match, cause: unknown) => void,
): StreamKind<Match, DecodedEntry> {
  function gameOf(match: Match | null, first: () => Entry): Game {
    if (match) return isUnreadable(match) ? NO_RULES : games.of(match);
    const { event } = first();
    if (event.type !== 'MatchStarted') throw new Error('A match must begin with MatchStarted.');
    return games.stored(event.game, event.rulesVersion);
  }

  function unreadable(match: Match | null, entry: Entry, cause: unknown): Match {
    const after = { ...evolveMatch(NO_RULES, match, entry), state: new Unreadable(cause) };
    onUnreadable(after, cause);
    return after;
  }

  return {
    category: CATEGORY,
    encode: ({ event, at, cause }, match) => ({
      at,
      cause,
      ...encodeEvent(isUnreadable(match) ? NO_RULES : games.of(match), event),
    }),
    decode(stored, match) {
      if (isUnreadable(match)) return withoutGame(stored);
      try {
        return entryOf(
          gameOf(match, () => withoutGame(stored)),
          stored,
        );
      } catch (failure) {
        return { ...withoutGame(stored), failure };
      }
    },
    evolve(match, entry) {
      if ('failure' in entry) return unreadable(match, entry, entry.failure);
      try {
        return evolveMatch(
          gameOf(match, () => entry),
          match,
          entry,
        );
      } catch (failure) {
        return unreadable(match, entry, failure);
      }
    },
    reduce: reduceNow,
    // A part may have been too slow only this once.
    mayBeKept: (match) => !isUnreadable(match),
  };
}

/** A game's own event is left unread. Its type has the game's id and a full stop in front. */
function withoutGame(stored: StoredEvent): Entry {
  const unread = { ...stored, type: `${NO_RULES.id}.Unread`, schemaVersion: 1 };
  return entryOf(NO_RULES, stored.type.includes('.') ? unread : stored);
}
