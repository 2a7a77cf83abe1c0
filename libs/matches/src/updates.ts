import { Shared } from '@rollbook/api';
import type { Entry, Game, Match, Viewer } from '@rollbook/engine';
import type { Folded, StoredEvent } from '@rollbook/event-store';
import { entryOf } from './matches';
import type { MatchUpdate } from './seen-event';
import type { Sight } from './sight';

interface Change {
  readonly events: readonly StoredEvent[];
  readonly folded: Folded<Match>;
}

interface Decoded {
  readonly entries: readonly Entry[];
  forSpectators?: Shared;
}

/** By the state that they lead to. Subscribers that keep up get the same changes, so each is decoded once. */
const decodedChanges = new WeakMap<Match, Decoded>();

/** A match's changes as one viewer may see them. All spectators share theirs. */
export async function* updatesOf(changes: AsyncIterable<Change>, sight: Sight, game: Game, viewer: Viewer) {
  for await (const { events, folded } of changes) {
    const match = folded.state;
    let decoded = decodedChanges.get(match);
    if (decoded?.entries.length !== events.length) {
      decoded = { entries: events.map((stored) => entryOf(game, stored)) };
      decodedChanges.set(match, decoded);
    }
    if (viewer !== 'spectator') yield updateOf(sight, match, decoded, viewer);
    else yield (decoded.forSpectators ??= new Shared(updateOf(sight, match, decoded, viewer)));
  }
}

function updateOf(sight: Sight, match: Match, { entries }: Decoded, viewer: Viewer): MatchUpdate {
  return { events: sight.events(match, entries, viewer), match: sight.as(match, viewer) };
}
