import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refused, type Player } from '@rollbook/api';
import { changePassword } from './account';
import { Accounts } from './accounts';
import { Ownership, type Proof } from './ownership';
import { checkPassword, hashPassword, Passwords } from './passwords';
import { SignInSettings } from './sign-in-settings';

export class ChangePassword extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly password: string,
    readonly proof: Proof,
  ) {
    super();
  }
}

@CommandHandler(ChangePassword)
export class ChangePasswordHandler implements ICommandHandler<ChangePassword> {
  constructor(
    private readonly settings: SignInSettings,
    private readonly accounts: Accounts,
    private readonly ownership: Ownership,
    private readonly passwords: Passwords,
  ) {}

  async execute({ sender, password: next, proof }: ChangePassword): Promise<void> {
    checkPassword(next);
    await this.accounts.change(sender, sender.account, ['ChangePassword'], async (account, unit) => {
      if (!account.existing.admin) this.settings.demandPasswords();
      await this.ownership.demandForChange(account, proof);
      if (!account.existing.email) throw refused('NO_EMAIL', 'A password goes with an email. Give one first.');
      const password = this.passwords.write(unit, account, await hashPassword(next));
      account.add(...changePassword(account.existing, password, proof.token));
    });
  }
}
