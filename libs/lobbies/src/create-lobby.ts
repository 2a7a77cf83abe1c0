import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { checkPassword, Passwords } from '@rollbook/accounts';
import type { Player } from '@rollbook/api';
import { EventStore, newId, type Folded } from '@rollbook/event-store';
import { Games, Secrets } from '@rollbook/matches';
import { Lobbies } from './lobbies';
import type { Lobby } from './lobby';
import { settingsOf, type LobbyForm } from './lobby-form';
import { demandRoomForLobby } from './room';

export class CreateLobby extends Command<Folded<Lobby>> {
  constructor(
    readonly sender: Player,
    readonly form: LobbyForm,
  ) {
    super();
  }
}

@CommandHandler(CreateLobby)
export class CreateLobbyHandler implements ICommandHandler<CreateLobby> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly lobbies: Lobbies,
    private readonly passwords: Passwords,
    private readonly secrets: Secrets,
  ) {}

  async execute({ sender, form }: CreateLobby): Promise<Folded<Lobby>> {
    const chosen = settingsOf(this.games.named(form.game), form);
    if (form.password != null) checkPassword(form.password, 1);
    const [password, commitment] = await Promise.all([
      form.password == null ? null : this.passwords.write(form.password),
      this.secrets.draw(),
    ]);
    const opened = {
      type: 'LobbyOpened' as const,
      settings: { ...chosen, password },
      host: sender.account,
      commitment,
    };
    const versions = await this.store.execute({
      sender,
      payload: ['CreateLobby', chosen, password !== null],
      turns: [],
      decide: async (unit) => {
        await demandRoomForLobby(this.store.sql, sender.account);
        unit.create(this.lobbies, newId()).add(opened);
      },
    });
    return this.lobbies.after(versions);
  }
}
