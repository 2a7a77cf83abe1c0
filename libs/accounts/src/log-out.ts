import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { endTokens } from './account';
import { Accounts } from './accounts';

export class LogOut extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly token: string,
  ) {
    super();
  }
}

@CommandHandler(LogOut)
export class LogOutHandler implements ICommandHandler<LogOut> {
  constructor(private readonly accounts: Accounts) {}

  async execute({ sender, token }: LogOut): Promise<void> {
    await this.accounts.change(sender, sender.account, ['LogOut', token], (account) =>
      account.add(...endTokens(account.existing.tokens.filter(({ id }) => id === token))),
    );
  }
}
