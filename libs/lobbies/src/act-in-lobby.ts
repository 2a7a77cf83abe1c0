import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Passwords } from '@rollbook/accounts';
import { accepted, ApiError, found, type Maybe, type Player } from '@rollbook/api';
import { EventStore, type Versions } from '@rollbook/event-store';
import { decideLobby, KICKED, NOT_HOST, NOT_SEATED, type LobbyAction } from './decide';
import { Lobbies } from './lobbies';
import { isSeated } from './lobby';
import { demandRoomForLobby } from './room';

export class ActInLobby extends Command<Versions> {
  constructor(
    readonly sender: Player,
    readonly lobbyId: string,
    readonly action: LobbyAction,
    /** Apart from the action, so that it stays out of the receipt. */
    readonly password?: Maybe<string>,
  ) {
    super();
  }
}

const ABOUT_THE_CALLER = new Set([NOT_SEATED, NOT_HOST, KICKED]);

@CommandHandler(ActInLobby)
export class ActInLobbyHandler implements ICommandHandler<ActInLobby> {
  constructor(
    private readonly store: EventStore,
    private readonly lobbies: Lobbies,
    private readonly passwords: Passwords,
  ) {}

  async execute({ sender, lobbyId, action, password }: ActInLobby): Promise<Versions> {
    // Hashing is slow, so it is done before the lobby's turn is taken.
    const admitted = action.type !== 'Join' || (await this.#knowsPassword(lobbyId, password));
    return this.lobbies.attend(sender, lobbyId, action, async (lobby, unit) => {
      if (!admitted && !isSeated(lobby.existing, action.by)) {
        throw new ApiError('FORBIDDEN', 'That is not the password of this lobby.', 'WRONG_PASSWORD');
      }
      const decision = decideLobby(lobby.existing, action);
      if (!decision.accepted && ABOUT_THE_CALLER.has(decision)) {
        throw new ApiError('FORBIDDEN', decision.message, decision.reason);
      }
      const { events } = accepted(decision);
      if (action.type === 'Join' && events.length > 0) await demandRoomForLobby(this.store.sql, action.by);
      lobby.add(...events);
      if (action.type === 'Start') await this.lobbies.startMatch(unit, lobby);
    });
  }

  async #knowsPassword(lobbyId: string, password: Maybe<string>): Promise<boolean> {
    const { settings } = found(await this.lobbies.load(lobbyId), 'lobby').state;
    return settings.password === null || (password != null && this.passwords.matches(settings.password, password));
  }
}
