import { eventIn, idIn, type StoredEvent } from '@rollbook/event-store';
import { tournamentEventSchema, tournamentKind } from '@rollbook/tournaments';
import type { Changes } from '../changes';

export function noteTournaments(events: readonly StoredEvent[], changes: Changes): void {
  for (const stored of events) {
    const subject = idIn(tournamentKind.category, stored.stream);
    const event = subject === null ? null : eventIn(stored, tournamentEventSchema);
    if (subject === null || event?.type !== 'TournamentStarted') continue;
    const { position, at } = stored;
    for (const account of event.players) {
      changes.tell({ account, kind: 'TOURNAMENT_STARTED', subject, game: event.game, position, at });
    }
  }
}
