import { Injectable } from '@nestjs/common';
import { Accounts } from '@rollbook/accounts';
import { found } from '@rollbook/api';
import type { Terms } from '@rollbook/engine';
import { EventStore, Streams, type OpenStream, type Sender, type Unit, type Versions } from '@rollbook/event-store';
import { Dealer, Games, Matches, Secrets } from '@rollbook/matches';
import { nextFor } from './decide';
import { lobbyKind, peopleIn, type Lobby, type LobbyEvent } from './lobby';

export type OpenLobby = OpenStream<Lobby, LobbyEvent>;

@Injectable()
export class Lobbies extends Streams<Lobby, LobbyEvent> {
  constructor(
    store: EventStore,
    private readonly accounts: Accounts,
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly dealer: Dealer,
    private readonly secrets: Secrets,
  ) {
    super(store, lobbyKind);
  }

  /** A command on a lobby, with what the lobby does by itself before and after it, all in one commit. */
  attend(
    sender: Sender,
    id: string,
    payload: unknown,
    decide: (lobby: OpenLobby, unit: Unit) => Promise<void> | void,
  ): Promise<Versions> {
    return this.change(sender, id, payload, async (lobby, unit) => {
      const { status, match } = found(lobby.state, 'lobby');
      // A timer does this too, but a player may ask for a rematch before it has rung.
      if (status === 'PLAYING' && (await this.matches.load(match ?? ''))?.state.status !== 'ACTIVE') {
        lobby.add({ type: 'LobbyReopened' });
      }
      await decide(lobby, unit);
      const next = nextFor(lobby.existing, unit.now);
      if (next === 'start') await this.startMatch(unit, lobby);
      else lobby.add(...next);
    });
  }

  /** The match copies all that it needs. Its commitment is the one that the lobby has been showing. */
  async startMatch(unit: Unit, lobby: OpenLobby): Promise<void> {
    const { settings, seats, commitment } = lobby.existing;
    const match = await this.dealer.start(unit, this.games.stored(settings.game), {
      options: settings.options,
      seats: await this.#entrantsOf(lobby.existing),
      commitment,
      entropy: seats.flatMap(({ entropy }) => entropy ?? []),
      turnSeconds: settings.turnSeconds,
      onAbandon: settings.onAbandon,
      lobby: lobby.id,
      private: settings.password !== null,
      rated: settings.rated && seats.every(({ account }) => account !== null),
      daily: null,
    });
    lobby.add({ type: 'LobbyMatchBegan', match: match.id, nextCommitment: await this.secrets.draw() });
  }

  async #entrantsOf(lobby: Lobby): Promise<Terms['seats']> {
    const oldestFirst = await this.accounts.oldestFirst(peopleIn(lobby));
    let bots = 0;
    return lobby.seats.map(({ account }) => ({
      account,
      host: account !== null && account === lobby.host,
      seniority: account === null ? oldestFirst.length + bots++ : oldestFirst.indexOf(account),
    }));
  }
}
