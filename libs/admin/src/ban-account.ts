import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts } from '@rollbook/accounts';
import { badInput, found, refused, type Player } from '@rollbook/api';
import { Audit } from './audit';

export class BanAccount extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly ban: { account: string; reason: string; until: number | null },
  ) {
    super();
  }
}

@CommandHandler(BanAccount)
export class BanAccountHandler implements ICommandHandler<BanAccount> {
  constructor(
    private readonly audit: Audit,
    private readonly accounts: Accounts,
  ) {}

  async execute({ admin, ban: { account: id, reason, until } }: BanAccount): Promise<void> {
    const action = { action: 'BanAccount', subject: this.accounts.nameOf(id), reason, details: until };
    await this.audit.perform(admin, action, async (unit, reasonId) => {
      if (until !== null && until <= unit.now) throw badInput('A ban must end in the future.');
      const account = await unit.open(this.accounts, id);
      if (found(account.state, 'account').admin) throw refused('IS_ADMIN', 'An admin cannot be banned.');
      account.add({ type: 'AccountBanned', reason: reasonId ?? '', until });
    });
  }
}
