import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { changePassword } from './account';
import { Accounts } from './accounts';
import { checkPassword, hashPassword, Passwords } from './passwords';

export class ChangePassword extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly form: { current: string; next: string; keptToken: string },
  ) {
    super();
  }
}

@CommandHandler(ChangePassword)
export class ChangePasswordHandler implements ICommandHandler<ChangePassword> {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
  ) {}

  async execute({ sender, form }: ChangePassword): Promise<void> {
    checkPassword(form.next);
    await this.accounts.change(sender, sender.account, ['ChangePassword'], async (account, unit) => {
      await this.passwords.demandCurrent(account.existing.password, form.current);
      const password = this.passwords.write(unit, account, await hashPassword(form.next));
      account.add(...changePassword(account.existing, password, form.keptToken));
    });
  }
}
