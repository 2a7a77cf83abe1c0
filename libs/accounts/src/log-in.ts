import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ApiError } from '@rollbook/api';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { typedEmail } from './names';
import { Passwords } from './passwords';
import type { SignedIn } from './register';
import { newToken, Tokens } from './tokens';

export class LogIn extends Command<SignedIn> {
  constructor(
    readonly requestId: string,
    readonly email: string,
    readonly password: string,
  ) {
    super();
  }
}

const wrong = () => new ApiError('UNAUTHENTICATED', 'The email or the password is wrong.');

@CommandHandler(LogIn)
export class LogInHandler implements ICommandHandler<LogIn> {
  constructor(
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly passwords: Passwords,
    private readonly tokens: Tokens,
  ) {}

  async execute({ requestId, email, password }: LogIn): Promise<SignedIn> {
    const holder = await this.claims.holderOf('email', typedEmail(email));
    const known = holder === null ? null : await this.accounts.load(holder);
    if (!(await this.passwords.matches(known?.state.password ?? null, password)) || !known) throw wrong();
    await this.tokens.demandNotBanned(known.state);

    const { id } = known;
    const token = newToken();
    await this.accounts.change({ account: id, requestId }, id, null, (account, unit) => {
      // The password may have been changed, or the account erased, while the old one was being checked.
      if (account.existing.password !== known.state.password) throw wrong();
      this.tokens.issue(unit, account, token);
    });
    return { token: token.token, caller: { id, admin: known.state.admin, token: token.id } };
  }
}
