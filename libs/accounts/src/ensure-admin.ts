import { randomBytes } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { EventStore, THE_SERVER } from '@rollbook/event-store';
import { changePassword, unlink } from './account';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { typedEmail } from './names';
import { NewAccounts } from './new-accounts';
import { checkPassword, hashPassword, Passwords } from './passwords';
import { accountTables } from './tables';

export interface Credentials {
  readonly email: string;
  readonly password: string;
}

/**
 * Makes sure that an admin exists, and that the one in the settings can log in. Returns any password that it generated.
 */
export class EnsureAdmin extends Command<Credentials | null> {
  constructor(readonly wanted: Partial<Credentials>) {
    super();
  }
}

export const DEFAULT_EMAIL = 'admin@localhost';

@CommandHandler(EnsureAdmin)
export class EnsureAdminHandler implements ICommandHandler<EnsureAdmin> {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly newAccounts: NewAccounts,
    private readonly passwords: Passwords,
  ) {}

  execute({ wanted }: EnsureAdmin): Promise<Credentials | null> {
    return this.store.database.exclusively(async () => {
      const { email = DEFAULT_EMAIL, password = randomBytes(12).toString('base64url') } = wanted;
      const holder = await this.claims.holderOf('email', email);
      const known = holder === null ? null : await this.accounts.load(holder);
      if (known?.state.admin) {
        if (wanted.password === undefined || (await this.passwords.matches(known.state.password, password)))
          return null;
      } else if (wanted.email === undefined && wanted.password === undefined && (await this.#hasAdmin())) return null;

      if (known) await this.#takeOver(known.id, password);
      else await this.#create(email, password);
      return wanted.password === undefined ? { email, password } : null;
    });
  }

  async #create(email: string, password: string): Promise<void> {
    checkPassword(password);
    const form = { email: typedEmail(email), password: await hashPassword(password), name: await this.#name() };
    await this.newAccounts.create(null, form, (account) => account.add({ type: 'RoleChanged', admin: true }));
  }

  /** Anyone may have registered the admin's email, so the new password becomes the only way in. */
  async #takeOver(id: string, password: string): Promise<void> {
    const hashed = await hashPassword(password);
    await this.accounts.change(THE_SERVER, id, null, (account, unit) => {
      account.add(...changePassword(account.existing, this.passwords.write(unit, account, hashed), null));
      const { admin, identities } = account.existing;
      if (!admin) account.add(...unlink(identities), { type: 'RoleChanged', admin: true });
    });
  }

  async #name(): Promise<string | null> {
    return (await this.claims.isFree('name', 'Admin')) ? 'Admin' : null;
  }

  /** Does not wait for the read model, since no worker may be running yet. */
  async #hasAdmin(): Promise<boolean> {
    const admins = accountTables(this.store.sql).selectFrom('accounts').select('id').where('admin', '=', true);
    return (await admins.limit(1).execute()).length > 0;
  }
}
