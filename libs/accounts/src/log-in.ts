import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ApiError } from '@rollbook/api';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { typedEmail } from './names';
import { Passwords } from './passwords';
import { Profiles } from './profiles';
import { SignInSettings } from './sign-in-settings';
import { newToken, signedIn, Tokens, type SignedIn } from './tokens';

export class LogIn extends Command<SignedIn> {
  constructor(
    readonly requestId: string,
    readonly email: string,
    readonly password: string,
  ) {
    super();
  }
}

@CommandHandler(LogIn)
export class LogInHandler implements ICommandHandler<LogIn> {
  constructor(
    private readonly settings: SignInSettings,
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly passwords: Passwords,
    private readonly profiles: Profiles,
    private readonly tokens: Tokens,
  ) {}

  async execute({ requestId, email, password }: LogIn): Promise<SignedIn> {
    const holder = await this.claims.holderOf('email', typedEmail(email));
    const known = holder === null ? null : await this.accounts.load(holder);
    if (!(await this.passwords.matches(known?.state.password ?? null, password)) || !known) throw this.#wrong();
    // An admin must get in while the provider is down. A guest of 0.1.0 comes back by a password that its browser keeps.
    if (!this.settings.passwords && !known.state.admin && !(await this.profiles.isGuest(known.id))) throw this.#wrong();
    await this.tokens.demandNotBanned(known.state);

    const { id } = known;
    const token = newToken();
    await this.accounts.change({ account: id, requestId }, id, null, (account, unit) => {
      // The password may have been changed, or the account erased, while the old one was being checked.
      if (account.existing.password !== known.state.password) throw this.#wrong();
      this.tokens.issue(unit, account, token);
    });
    return signedIn(known, token);
  }

  #wrong(): ApiError {
    const { passwords, whyNoPasswords } = this.settings;
    return new ApiError(
      'UNAUTHENTICATED',
      passwords
        ? 'The email or the password is wrong.'
        : `${whyNoPasswords} If you are an admin, the email or the password is wrong.`,
    );
  }
}
