import { Injectable } from '@nestjs/common';
import { refused } from '@rollbook/api';
import { EventStore, type Unit } from '@rollbook/event-store';
import { isActingAdmin } from './account';
import { Accounts } from './accounts';
import { accountsProjection } from './accounts.projection';
import { accountTables } from './tables';

@Injectable()
export class Admins {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
  ) {}

  /**
   * The read model only finds a candidate. Its stream is then opened, so that the commit fails if it changes meanwhile.
   */
  async demandAnother(unit: Unit, leaving: string): Promise<void> {
    const others = await accountTables(await this.store.read(accountsProjection))
      .selectFrom('accounts')
      .select('id')
      .where('admin', '=', true)
      .where('id', '<>', leaving)
      .execute();
    for (const { id } of others) {
      if (isActingAdmin((await unit.open(this.accounts, id)).existing, unit.now)) return;
    }
    throw refused('LAST_ADMIN', 'The last admin cannot be banned, erased or demoted.');
  }
}
