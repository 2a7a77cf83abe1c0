import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EventStore, type Folded } from '@rollbook/event-store';
import type { Account } from './account';
import { Accounts } from './accounts';
import { accountTables, type AccountTables } from './tables';

export type Grant = AccountTables['grants'];
export type Purpose = Grant['purpose'];

export const newSecret = () => randomBytes(32).toString('base64url');

/** The ids in a grant are never used again, so it does not come back to life with an earlier address or password. */
export function stillHolds(grant: Grant, { email, password, erasure }: Account, now: number): boolean {
  return !erasure && now < grant.expires_at && grant.email === (email?.claim ?? null) && grant.password === password;
}

/** Secrets that each allow one thing on one account, until its address or password changes. Only hashes are stored. */
@Injectable()
export class Grants {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
  ) {}

  async issue(purpose: Purpose, { id, state }: Folded<Account>, lastsMs: number): Promise<string> {
    const secret = newSecret();
    await this.#tables
      .insertInto('grants')
      .values({
        id: hash('sha256', secret),
        purpose,
        account: id,
        email: state.email?.claim ?? null,
        password: state.password,
        expires_at: this.store.clock.now() + lastsMs,
      })
      .execute();
    return secret;
  }

  /** Null unless it holds. A command must check it again with `stillHolds`, on the account as it has opened it. */
  async find(secret: string): Promise<{ grant: Grant; account: Account } | null> {
    const grant = await this.#tables
      .selectFrom('grants')
      .selectAll()
      .where('id', '=', hash('sha256', secret))
      .executeTakeFirst();
    const account = grant && (await this.accounts.load(grant.account))?.state;
    return grant && account && stillHolds(grant, account, this.store.clock.now()) ? { grant, account } : null;
  }

  async deleteExpired(): Promise<void> {
    await this.#tables.deleteFrom('grants').where('expires_at', '<=', this.store.clock.now()).execute();
  }

  get #tables() {
    return accountTables(this.store.sql);
  }
}
