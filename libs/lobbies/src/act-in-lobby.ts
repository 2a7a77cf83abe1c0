import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accepted, ApiError, found, refused, type Maybe, type Player } from '@rollbook/api';
import { EventStore, type Unit, type Versions } from '@rollbook/event-store';
import { MATCH_CAP, Quotas } from '@rollbook/matches';
import { Admission } from './admission';
import { decideLobby, KICKED, NEVER_PLAYED, NOT_HOST, NOT_SEATED, type LobbyAction } from './decide';
import { Lobbies, type OpenLobby } from './lobbies';
import { invitationOf, isSeated, peopleIn, type Lobby } from './lobby';
import { demandNoRecentNoShows } from './no-shows';

export class ActInLobby extends Command<Versions> {
  constructor(
    readonly sender: Player,
    readonly lobbyId: string,
    readonly action: LobbyAction,
    /** Kept outside `action`, which is hashed into the command's receipt. */
    readonly password?: Maybe<string>,
  ) {
    super();
  }
}

const ABOUT_THE_CALLER = new Set([NOT_SEATED, NOT_HOST, KICKED, NEVER_PLAYED]);

@CommandHandler(ActInLobby)
export class ActInLobbyHandler implements ICommandHandler<ActInLobby> {
  constructor(
    private readonly store: EventStore,
    private readonly lobbies: Lobbies,
    private readonly admission: Admission,
    private readonly quotas: Quotas,
  ) {}

  async execute({ sender, lobbyId, action, password }: ActInLobby): Promise<Versions> {
    // Hashing is slow, so the password is checked before the lobby is locked.
    const admitted = action.type !== 'Join' || (await this.#mayJoin(lobbyId, action.by, password));
    return this.lobbies.execute(sender, lobbyId, action, async (lobby, unit) => {
      if (!admitted && !isSeated(lobby.existing, action.by)) {
        throw new ApiError('FORBIDDEN', 'That is not the password of this lobby.', 'WRONG_PASSWORD');
      }
      const decision = decideLobby(lobby.existing, action);
      if (!decision.accepted && ABOUT_THE_CALLER.has(decision)) {
        throw new ApiError('FORBIDDEN', decision.message, decision.reason);
      }
      const { events } = accepted(decision);
      if (action.type === 'Invite') await this.admission.demandInvitable(action.account, action.by, unit.now);
      const sitsDown = action.type !== 'Decline' && !isSeated(lobby.existing, action.by);
      if (sitsDown) await this.admission.admit(unit, action.by, lobby.existing);
      if (saysReady(action)) await this.#demandFreeToPlay(lobby.existing, action.by, unit.now);
      lobby.add(...events);
      if (action.type === 'Start') await this.#start(unit, lobby);
    });
  }

  async #mayJoin(lobbyId: string, account: string, password: Maybe<string>): Promise<boolean> {
    const lobby = found(await this.lobbies.load(lobbyId), 'lobby').state;
    if (lobby.played.includes(account) || invitationOf(lobby, account)) return true;
    return this.admission.opens(lobby, password);
  }

  async #demandFreeToPlay({ settings }: Lobby, account: string, now: number): Promise<void> {
    await this.quotas.demandRoom(MATCH_CAP, account);
    if (settings.rated) await demandNoRecentNoShows(this.store, account, now);
  }

  async #start(unit: Unit, lobby: OpenLobby): Promise<void> {
    const [busy] = await this.quotas.useWhereFree(unit, MATCH_CAP, peopleIn(lobby.existing));
    if (busy === undefined) return this.lobbies.startMatch(unit, lobby);
    const seat = lobby.existing.seats.find(({ account }) => account === busy)?.index ?? 0;
    throw refused(MATCH_CAP.reason, `The player in seat ${seat + 1} is in ${MATCH_CAP.max} matches already.`);
  }
}

function saysReady(action: LobbyAction): boolean {
  return action.type === 'SetReady' ? action.ready : action.type === 'Start' || action.type === 'Rematch';
}
