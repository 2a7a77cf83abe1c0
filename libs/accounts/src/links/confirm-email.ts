import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Caller } from '@rollbook/api';
import { Mailer } from '@rollbook/outbox';
import { Accounts } from '../accounts';
import { canGetMail } from '../names';
import { Texts } from '../texts';
import { MailedLinks } from './mailed-links';

export class RequestEmailConfirmation extends Command<void> {
  constructor(readonly account: string) {
    super();
  }
}

@CommandHandler(RequestEmailConfirmation)
export class RequestEmailConfirmationHandler implements ICommandHandler<RequestEmailConfirmation> {
  constructor(
    private readonly mailer: Mailer,
    private readonly accounts: Accounts,
    private readonly links: MailedLinks,
    private readonly texts: Texts,
  ) {}

  async execute({ account }: RequestEmailConfirmation): Promise<void> {
    const { email, confirmation } = found(await this.accounts.load(account), 'account').state;
    if (!this.mailer.enabled) throw refused('NO_MAIL', 'This site sends no mail.');
    if (!email || !canGetMail((await this.texts.read(email.text)) ?? ''))
      throw refused('NO_EMAIL', 'Your account has no address that can get mail. Give it one first.');
    if (confirmation) throw refused('ALREADY_CONFIRMED', 'Your address is confirmed already.');
    await this.links.send('confirm', { id: email.claim, account });
  }
}

export class ConfirmEmail extends Command<void> {
  constructor(
    readonly requestId: string,
    readonly caller: Caller | null,
    readonly secret: string,
  ) {
    super();
  }
}

@CommandHandler(ConfirmEmail)
export class ConfirmEmailHandler implements ICommandHandler<ConfirmEmail> {
  constructor(private readonly links: MailedLinks) {}

  async execute({ requestId, caller, secret }: ConfirmEmail): Promise<void> {
    const grant = await this.links.demand('confirm', secret);
    await this.links.use(grant, { account: grant.account, requestId }, (account) =>
      account.add({ type: 'EmailConfirmed', byOwner: caller?.id === account.id }),
    );
  }
}
