import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { MailedLinks } from './links/mailed-links';
import { typedEmail } from './names';
import { Ownership, type Proof } from './ownership';

export class ChangeEmail extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly email: string,
    readonly proof: Proof,
  ) {
    super();
  }
}

@CommandHandler(ChangeEmail)
export class ChangeEmailHandler implements ICommandHandler<ChangeEmail> {
  constructor(
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly links: MailedLinks,
    private readonly ownership: Ownership,
  ) {}

  async execute({ sender, email: input, proof }: ChangeEmail): Promise<void> {
    const email = typedEmail(input);
    await this.accounts.change(sender, sender.account, ['ChangeEmail', email], async (account, unit) => {
      await this.ownership.demandForChange(account, proof);
      account.add({ type: 'EmailChanged', email: await this.claims.take(unit, account, 'email', email) });
      this.links.askToConfirm(unit, account);
    });
  }
}
