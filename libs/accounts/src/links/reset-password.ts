import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { resetPassword } from '../account';
import { Accounts } from '../accounts';
import { Claims } from '../claims';
import { typedEmail } from '../names';
import { checkPassword, hashPassword, Passwords } from '../passwords';
import { SignInSettings } from '../sign-in-settings';
import { newToken, signedIn, Tokens, type SignedIn } from '../tokens';
import { MailedLinks } from './mailed-links';

export class RequestPasswordReset extends Command<void> {
  constructor(readonly email: string) {
    super();
  }
}

@CommandHandler(RequestPasswordReset)
export class RequestPasswordResetHandler implements ICommandHandler<RequestPasswordReset> {
  constructor(
    private readonly settings: SignInSettings,
    private readonly claims: Claims,
    private readonly links: MailedLinks,
  ) {}

  async execute({ email }: RequestPasswordReset): Promise<void> {
    this.settings.demandPasswords();
    await this.links.send('reset', await this.claims.find('email', typedEmail(email)));
  }
}

export class CompletePasswordReset extends Command<SignedIn> {
  constructor(
    readonly requestId: string,
    readonly form: { secret: string; password: string },
  ) {
    super();
  }
}

@CommandHandler(CompletePasswordReset)
export class CompletePasswordResetHandler implements ICommandHandler<CompletePasswordReset> {
  constructor(
    private readonly settings: SignInSettings,
    private readonly accounts: Accounts,
    private readonly links: MailedLinks,
    private readonly passwords: Passwords,
    private readonly tokens: Tokens,
  ) {}

  async execute({ requestId, form }: CompletePasswordReset): Promise<SignedIn> {
    this.settings.demandPasswords();
    checkPassword(form.password);
    const grant = await this.links.demand('reset', form.secret);
    const [hashed, token] = [await hashPassword(form.password), newToken()];
    const versions = await this.links.use(grant, { account: grant.account, requestId }, async (account, unit) => {
      await this.tokens.demandNotBanned(account.existing);
      account.add(...resetPassword(account.existing, this.passwords.write(unit, account, hashed)));
      if (account.existing.confirmation !== 'BY_OWNER') account.add({ type: 'EmailConfirmed', byOwner: true });
      this.tokens.issue(unit, account, token);
    });
    return signedIn(await this.accounts.after(versions, grant.account), token);
  }
}
