import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Player } from '@rollbook/api';
import { Lobbies, LobbyModel } from '@rollbook/lobbies';
import { Matches } from '@rollbook/matches';
import { Audit } from '../audit';

export class CloseLobby extends Command<LobbyModel> {
  constructor(
    readonly admin: Player,
    readonly lobby: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(CloseLobby)
export class CloseLobbyHandler implements ICommandHandler<CloseLobby> {
  constructor(
    private readonly audit: Audit,
    private readonly lobbies: Lobbies,
    private readonly matches: Matches,
  ) {}

  async execute({ admin, lobby: id, reason }: CloseLobby): Promise<LobbyModel> {
    const entry = { action: 'CloseLobby', subject: this.lobbies.nameOf(id), reason };
    const versions = await this.audit.perform(admin, entry, async (unit) => {
      const lobby = await unit.open(this.lobbies, id);
      const { status, match } = found(lobby.state, 'lobby');
      if (status === 'CLOSED') throw refused('LOBBY_CLOSED', 'This lobby has closed.');
      if (status === 'PLAYING') {
        const playing = (await this.matches.load(match ?? ''))?.state.status === 'ACTIVE';
        if (playing) throw refused('MATCH_IN_PROGRESS', 'Its match is being played. Abort that first.');
        lobby.add({ type: 'LobbyReopened' });
      }
      lobby.add({ type: 'LobbyClosed', reason: 'ADMIN' });
    });
    return new LobbyModel(await this.lobbies.after(versions, id));
  }
}
