import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refused, type Caller } from '@rollbook/api';
import { registerGuest } from './account';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { MailedLinks } from './links/mailed-links';
import { typedEmail, typedName } from './names';
import { NewAccounts, type NewAccount } from './new-accounts';
import { checkPassword, hashPassword, Passwords } from './passwords';
import { Profiles } from './profiles';
import { SignInSettings } from './sign-in-settings';
import { demandLogIn, newToken, signedIn, Tokens, type SignedIn } from './tokens';

/** A caller who is a guest keeps its account. Anyone else gets a new one. */
export class Register extends Command<SignedIn> {
  constructor(
    readonly requestId: string,
    readonly caller: Caller | null,
    readonly form: { email: string; password: string; name: string | null },
  ) {
    super();
  }
}

@CommandHandler(Register)
export class RegisterHandler implements ICommandHandler<Register> {
  constructor(
    private readonly settings: SignInSettings,
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly links: MailedLinks,
    private readonly newAccounts: NewAccounts,
    private readonly passwords: Passwords,
    private readonly profiles: Profiles,
    private readonly tokens: Tokens,
  ) {}

  async execute({ requestId, caller, form }: Register): Promise<SignedIn> {
    this.settings.demandPasswords();
    const [email, name] = [typedEmail(form.email), form.name === null ? null : typedName(form.name)];
    checkPassword(form.password);
    const guest = caller && (await this.profiles.isGuest(caller.id)) ? caller : null;
    // Hashing is slow, so a taken email or name is refused first.
    await this.claims.demandFree('email', email, guest?.id ?? null);
    if (name !== null) await this.claims.demandFree('name', name, guest?.id ?? null);

    const checked = { email, name, password: await hashPassword(form.password) };
    if (guest) return this.#keep(requestId, guest, checked);
    return this.newAccounts.create(requestId, checked, (account, unit) => this.links.askToConfirm(unit, account));
  }

  async #keep(requestId: string, guest: Caller, { email, name, password }: Required<NewAccount>): Promise<SignedIn> {
    const [{ id }, token] = [guest, newToken()];
    const versions = await this.accounts.change({ account: id, requestId }, id, null, async (account, unit) => {
      demandLogIn(account.existing, guest.token, 'register its guest');
      if (!(await this.profiles.isGuest(id))) throw refused('NOT_A_GUEST', 'This guest has just registered. Log in.');
      account.add(
        registerGuest(unit.now),
        { type: 'EmailChanged', email: await this.claims.take(unit, account, 'email', email) },
        { type: 'PasswordChanged', password: this.passwords.write(unit, account, password) },
      );
      if (name !== null)
        account.add({ type: 'NameChanged', name: await this.claims.take(unit, account, 'name', name) });
      this.tokens.issue(unit, account, token);
      this.links.askToConfirm(unit, account);
    });
    return signedIn(await this.accounts.after(versions, id), token);
  }
}
