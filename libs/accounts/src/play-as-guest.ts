import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { typedName } from './names';
import { NewAccounts } from './new-accounts';
import type { SignedIn } from './tokens';

export class PlayAsGuest extends Command<SignedIn> {
  constructor(
    readonly requestId: string,
    readonly name: string | null,
  ) {
    super();
  }
}

@CommandHandler(PlayAsGuest)
export class PlayAsGuestHandler implements ICommandHandler<PlayAsGuest> {
  constructor(private readonly newAccounts: NewAccounts) {}

  execute({ requestId, name }: PlayAsGuest): Promise<SignedIn> {
    return this.newAccounts.create(requestId, { name: name === null ? null : typedName(name) });
  }
}
