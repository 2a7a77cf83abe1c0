import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { isTransient } from '@rollbook/event-store';
import { Accounts } from '../accounts';
import { Admins } from '../admins';
import { Ownership, type Proof } from '../ownership';
import { Erasure } from './erasure';

export class EraseMe extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly proof: Proof,
  ) {
    super();
  }
}

@CommandHandler(EraseMe)
export class EraseMeHandler implements ICommandHandler<EraseMe> {
  constructor(
    private readonly accounts: Accounts,
    private readonly admins: Admins,
    private readonly erasure: Erasure,
    private readonly ownership: Ownership,
  ) {}

  async execute({ sender, proof }: EraseMe): Promise<void> {
    await this.accounts.change(sender, sender.account, null, async (account, unit) => {
      await this.ownership.demand(account, proof, 'erase its account');
      if (account.existing.admin) await this.admins.demandAnother(unit, account.id);
      this.erasure.erase(account);
    });
    // The caller can no longer ask again, and a timer finishes what fails here.
    await this.erasure.purge(sender.account).catch((error: unknown) => {
      if (!isTransient(error)) throw error;
    });
  }
}
