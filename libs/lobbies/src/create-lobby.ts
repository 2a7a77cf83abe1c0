import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { checkPassword, hashPassword, Passwords } from '@rollbook/accounts';
import type { Player } from '@rollbook/api';
import { EventStore, newId, type Folded } from '@rollbook/event-store';
import { Games, Quotas, Secrets } from '@rollbook/matches';
import { Admission } from './admission';
import { Lobbies } from './lobbies';
import type { Lobby } from './lobby';
import { settingsOf, type LobbyForm } from './lobby-form';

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
    private readonly admission: Admission,
    private readonly quotas: Quotas,
  ) {}

  async execute({ sender, form }: CreateLobby): Promise<Folded<Lobby>> {
    const chosen = settingsOf(this.games.named(form.game), form);
    if (form.password != null) checkPassword(form.password, 1);
    const [hashed, commitment] = await Promise.all([
      form.password == null ? null : hashPassword(form.password),
      this.secrets.draw(),
    ]);
    const host = sender.account;
    const versions = await this.store.execute({
      sender,
      payload: ['CreateLobby', Object.assign({}, form, { password: hashed !== null })],
      locks: [this.quotas.lockOf(host)],
      decide: async (unit) => {
        const account = await this.admission.admit(unit, host, null);
        const password = hashed && this.passwords.write(unit, account, hashed);
        unit
          .create(this.lobbies, newId())
          .add({ type: 'LobbyOpened', settings: { ...chosen, password }, host, commitment });
      },
    });
    return this.lobbies.after(versions);
  }
}
