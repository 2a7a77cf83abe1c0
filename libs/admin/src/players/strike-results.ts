import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts } from '@rollbook/accounts';
import { found, type Player } from '@rollbook/api';
import { Strikes } from '@rollbook/matches';
import { Audit } from '../audit';

export class StrikeResults extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly account: string,
    readonly reason: string,
  ) {
    super();
  }
}

/** Unlike the other actions on an account, it works on an erased one, whose rivals still lack their points. */
@CommandHandler(StrikeResults)
export class StrikeResultsHandler implements ICommandHandler<StrikeResults> {
  constructor(
    private readonly audit: Audit,
    private readonly accounts: Accounts,
    private readonly strikes: Strikes,
  ) {}

  async execute({ admin, account, reason }: StrikeResults): Promise<void> {
    found(await this.accounts.load(account), 'account');
    const entry = { action: 'StrikeResults', subject: this.accounts.nameOf(account), reason };
    await this.audit.perform(admin, entry, async (unit) => {
      (await unit.open(this.strikes, account)).add({ type: 'ResultsStruck' });
    });
  }
}
