import { Injectable } from '@nestjs/common';
import { EventStore, newId, type Unit } from '@rollbook/event-store';
import type { OpenAccount } from './account';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { generatedName } from './names';
import { Passwords, type HashedPassword } from './passwords';
import { newToken, signedIn, Tokens, type SignedIn } from './tokens';

/** Checked already. With no name, one is generated. */
export interface NewAccount {
  readonly name: string | null;
  readonly email?: string;
  readonly password?: HashedPassword;
}

const TRIES_FOR_A_NAME = 10;

@Injectable()
export class NewAccounts {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly passwords: Passwords,
    private readonly tokens: Tokens,
  ) {}

  /** Makes an account and its first token. `complete` adds to the same commit. */
  async create(
    requestId: string | null,
    form: NewAccount,
    complete?: (account: OpenAccount, unit: Unit) => Promise<void> | void,
  ): Promise<SignedIn> {
    const [id, token] = [newId(), newToken()];
    const versions = await this.store.execute({
      sender: { account: id, requestId },
      locks: [],
      decide: async (unit) => {
        const account = unit.create(this.accounts, id);
        const email = form.email === undefined ? null : await this.claims.take(unit, account, 'email', form.email);
        const name = await this.claims.take(unit, account, 'name', form.name ?? (await this.#freeName()));
        const password = form.password ? this.passwords.write(unit, account, form.password) : null;
        account.add({ type: 'AccountRegistered', email, name, password });
        await complete?.(account, unit);
        this.tokens.issue(unit, account, token);
      },
    });
    return signedIn(await this.accounts.after(versions, id), token);
  }

  async #freeName(): Promise<string> {
    for (let tries = 0; tries < TRIES_FOR_A_NAME; tries++) {
      const name = generatedName();
      if (await this.claims.isFree('name', name)) return name;
    }
    return `Player ${newId()}`;
  }
}
