import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { typedName } from './names';

export class ChangeName extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(ChangeName)
export class ChangeNameHandler implements ICommandHandler<ChangeName> {
  constructor(
    private readonly accounts: Accounts,
    private readonly claims: Claims,
  ) {}

  async execute({ sender, name: input }: ChangeName): Promise<void> {
    const name = typedName(input);
    await this.accounts.change(sender, sender.account, ['ChangeName', name], async (account, unit) => {
      account.add({ type: 'NameChanged', name: await this.claims.take(unit, account, 'name', name) });
    });
  }
}
