import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { typedEmail } from './names';
import { Passwords } from './passwords';

export class ChangeEmail extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly form: { email: string; password: string },
  ) {
    super();
  }
}

@CommandHandler(ChangeEmail)
export class ChangeEmailHandler implements ICommandHandler<ChangeEmail> {
  constructor(
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly passwords: Passwords,
  ) {}

  async execute({ sender, form }: ChangeEmail): Promise<void> {
    const email = typedEmail(form.email);
    await this.accounts.change(sender, sender.account, ['ChangeEmail', email], async (account, unit) => {
      await this.passwords.demandCurrent(account.existing.password, form.password);
      account.add({ type: 'EmailChanged', email: await this.claims.take(unit, account, 'email', email) });
    });
  }
}
