import { ApiError } from '@rollbook/api';
import { causeSchema, decodeEvent, encodeEvent, evolveMatch } from 'rollbook/engine';
import type { Entry, Game, Match } from 'rollbook/engine';
import { idIn, type StoredEvent, type StreamKind } from '@rollbook/event-store';
import { reduceNow } from '@rollbook/guard';
import { notLoaded } from './builds/builds';
import type { Games, MatchCode } from './games';
import { isUnreadable, NO_RULES, Unreadable } from './unreadable';

const CATEGORY = 'match';

/** The match that an event of the log belongs to, if any. */
export function matchIdOf({ stream }: StoredEvent): string | null {
  return idIn(CATEGORY, stream);
}

export function entryOf(game: Game, stored: StoredEvent): Entry {
  const cause = stored.cause && causeSchema.parse(stored.cause);
  // The log upcasts by this node's own rules, which need not be these.
  const encoded = stored.original ? { type: stored.type, ...stored.original } : stored;
  return { version: stored.version, at: stored.at, event: decodeEvent(game, encoded), cause };
}

/** An entry that its game could not decode says why. */
export type DecodedEntry = Entry & { readonly failure?: unknown };

/** A game's fault never makes folding throw. From the first event that the game fails on, the state is Unreadable. */
export function matchKind(
  games: Games,
  onUnreadable: (match: Match, cause: unknown) => void,
  code?: MatchCode,
): StreamKind<Match, DecodedEntry> {
  function gameOf(match: Match | null, first: () => Entry): Game {
    if (match) return isUnreadable(match) ? NO_RULES : games.of(match);
    const { event } = first();
    if (event.type !== 'MatchStarted') throw new Error('A match must begin with MatchStarted.');
    const { rules = notLoaded(`the game "${event.game}"`) } = code ?? {};
    if (rules instanceof ApiError) throw rules;
    if (rules.version < event.rulesVersion)
      throw notLoaded(`version ${event.rulesVersion} of the game "${event.game}"`);
    return rules;
  }

  function evolve(game: Game, match: Match | null, entry: Entry): Match {
    const after = evolveMatch(game, match, entry);
    if (!match && code) games.bind(after, code);
    return after;
  }

  function unreadable(match: Match | null, entry: Entry, cause: unknown): Match {
    const after = { ...evolve(NO_RULES, match, entry), state: new Unreadable(cause) };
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
        return evolve(
          gameOf(match, () => entry),
          match,
          entry,
        );
      } catch (failure) {
        return unreadable(match, entry, failure);
      }
    },
    reduce: reduceNow,
    // An unreadable state is not cached, since the game may have passed its time limit only this once.
    mayBeKept: (match) => !isUnreadable(match),
  };
}

/** A game's own event is left unread. Its type has the game's id and a full stop in front. */
function withoutGame(stored: StoredEvent): Entry {
  const unread = { ...stored, type: `${NO_RULES.id}.Unread`, schemaVersion: 1, original: undefined };
  return entryOf(NO_RULES, stored.type.includes('.') ? unread : stored);
}
