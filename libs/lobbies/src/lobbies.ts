import { Injectable } from '@nestjs/common';
import { Accounts } from '@rollbook/accounts';
import { found } from '@rollbook/api';
import type { Terms } from 'rollbook/engine';
import { EventStore, Streams, type OpenStream, type Sender, type Unit, type Versions } from '@rollbook/event-store';
import { MatchCommands, Games, MATCH_CAP, Matches, Quotas, Secrets } from '@rollbook/matches';
import { Admission } from './admission';
import { leave, nextFor } from './decide';
import { lobbyKind, peopleIn, seatsInOrder, type Departure, type Lobby, type LobbyEvent } from './lobby';

export type OpenLobby = OpenStream<Lobby, LobbyEvent>;

@Injectable()
export class Lobbies extends Streams<Lobby, LobbyEvent> {
  constructor(
    store: EventStore,
    private readonly accounts: Accounts,
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
    private readonly secrets: Secrets,
    private readonly admission: Admission,
    private readonly quotas: Quotas,
  ) {
    super(store, lobbyKind);
  }

  /** Runs a command on a lobby. The lobby's automatic steps before and after it are in the same commit. */
  async execute(
    sender: Sender,
    id: string,
    payload: unknown,
    decide: (lobby: OpenLobby, unit: Unit) => Promise<void> | void,
  ): Promise<Versions> {
    const { state } = found(this.cached(id) ?? (await this.load(id)), 'lobby');
    const involved = sender.account === null ? peopleIn(state) : [sender.account, ...peopleIn(state)];
    const name = this.nameOf(id);
    return this.store.execute({
      sender,
      payload: [[name], payload],
      locks: [name, ...involved.map((account) => this.quotas.lockOf(account))],
      decide: async (unit) => {
        const lobby = await unit.open(this, id);
        await this.#catchUp(unit, lobby);
        await decide(lobby, unit);
        await this.#moveOn(unit, lobby);
      },
    });
  }

  /** Takes the automatic steps that are due. Timers do so too, but a player's command may arrive first. */
  async #catchUp(unit: Unit, lobby: OpenLobby): Promise<void> {
    const { status, match } = found(lobby.state, 'lobby');
    if (status === 'PLAYING' && (await this.matches.load(match ?? ''))?.state.status !== 'ACTIVE') {
      lobby.add({ type: 'LobbyReopened' });
    }
    if (lobby.existing.status !== 'OPEN') return;
    unseat(lobby, await this.admission.barredAmong(unit, peopleIn(lobby.existing)), 'BARRED');
  }

  async #moveOn(unit: Unit, lobby: OpenLobby): Promise<void> {
    if (nextFor(lobby.existing, unit.now) === 'start') {
      unseat(lobby, await this.quotas.useWhereFree(unit, MATCH_CAP, peopleIn(lobby.existing)), 'BUSY');
    }
    const next = nextFor(lobby.existing, unit.now);
    if (next === 'start') await this.startMatch(unit, lobby);
    else lobby.add(...next);
  }

  /**
   * The players' match quotas must already be counted in `unit`. The match copies its settings from the lobby, and
   * takes the commitment that the lobby has been showing.
   */
  async startMatch(unit: Unit, lobby: OpenLobby): Promise<void> {
    const { settings, commitment } = lobby.existing;
    const seats = seatsInOrder(lobby.existing);
    const match = await this.matchCommands.start(unit, this.games.stored(settings.game), {
      options: settings.options,
      seats: await this.#entrantsOf(lobby.existing),
      commitment,
      entropy: seats.flatMap(({ entropy }) => entropy ?? []),
      turnSeconds: settings.turnSeconds,
      ...(settings.clock && { clock: settings.clock }),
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
    return seatsInOrder(lobby).map(({ account, level }) => ({
      account,
      host: account !== null && account === lobby.host,
      seniority: account === null ? oldestFirst.length + bots++ : oldestFirst.indexOf(account),
      ...(level && { level }),
    }));
  }
}

function unseat(lobby: OpenLobby, accounts: readonly string[], reason: Departure): void {
  for (const account of accounts) lobby.add(...leave(lobby.existing, account, reason));
}
