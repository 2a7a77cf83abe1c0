import { Injectable } from '@nestjs/common';
import { eventIn, idIn, type StoredEvent } from '@rollbook/event-store';
import { Lobbies, lobbyEventSchema, lobbyKind } from '@rollbook/lobbies';
import type { Changes } from '../changes';
import { MatchTerms, peopleOf } from '../match-terms';

/** The events that can make or end the offer of a rematch. */
const OF_REMATCHES = new Set(['ReadinessChanged', 'PlayerLeft', 'LobbyMatchBegan', 'LobbyClosed']);

/** Invitations, and offers of a rematch. */
@Injectable()
export class LobbyCauses {
  constructor(
    private readonly lobbies: Lobbies,
    private readonly terms: MatchTerms,
  ) {}

  async note(events: readonly StoredEvent[], changes: Changes): Promise<void> {
    for (const stored of events) {
      const subject = idIn(lobbyKind.category, stored.stream);
      if (subject === null) continue;
      const { position, at, account: actor } = stored;
      const event = eventIn(stored, lobbyEventSchema);
      if (OF_REMATCHES.has(event.type)) {
        await this.#noteRematch(subject, stored, event.type === 'ReadinessChanged' && event.ready, changes);
      }
      if (actor !== null) changes.see({ account: actor, subject }, at);
      if (event.type === 'PlayerInvited') {
        const key = { account: event.account, kind: 'INVITATION' as const, subject };
        changes.remove(key);
        changes.tell({ ...key, position, at, game: event.game, sender: event.by });
      }
    }
  }

  /** An offer goes to all players of the last match, since those who have been away since have lost their seats. */
  async #noteRematch(subject: string, stored: StoredEvent, isOffer: boolean, changes: Changes): Promise<void> {
    const lobby = (await this.lobbies.load(subject))?.state;
    if (!lobby?.match) return;
    const { position, at, account: sender } = stored;
    const players = peopleOf(await this.terms.of(lobby.match));
    const isReady = (player: string | null) => lobby.seats.some(({ account, ready }) => account === player && ready);
    const isOffered = lobby.status === 'OPEN' && players.some(isReady);
    for (const account of lobby.played) {
      const key = { account, kind: 'REMATCH' as const, subject };
      if (!isOffered || isReady(account) || lobby.kicked.includes(account)) changes.remove(key);
      else if (isOffer && sender !== null && isReady(sender) && players.includes(account)) {
        changes.tell({ ...key, position, at, sender, game: lobby.settings.game });
      }
    }
  }
}
