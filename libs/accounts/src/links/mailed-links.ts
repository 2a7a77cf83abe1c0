import { Injectable } from '@nestjs/common';
import { refused, Site } from '@rollbook/api';
import { EventStore, type Sender, type Unit } from '@rollbook/event-store';
import { Mailer, Outbox, type Letter, type MailKind } from '@rollbook/outbox';
import { z } from 'zod';
import { DAY_MS, type Account, type OpenAccount } from '../account';
import { Accounts } from '../accounts';
import { Grants, stillHolds, type Grant } from '../grants';
import { canGetMail } from '../names';
import { Texts } from '../texts';

const LINK_MS = 3_600_000;
const LINKS_AN_HOUR = 5;

/** They leave out the account's name, which a stranger may have chosen as a message to this address. */
const LETTERS = {
  confirm: (site: string) => ({
    subject: `Confirm your address for ${site}`,
    paragraphs: [`An account on ${site} gave this address. If it is yours, confirm it within an hour.`],
    label: 'Confirm the address',
    footnote: 'If it is not yours, do nothing. An address that is not confirmed gets no news of the account.',
  }),
  reset: (site: string) => ({
    subject: `Reset your password for ${site}`,
    paragraphs: [`Someone asked for a new password for your account on ${site}. The link works once, within an hour.`],
    label: 'Choose a new password',
    footnote: 'If you did not ask, do nothing. Your password stays as it is.',
  }),
};
type LinkPurpose = keyof typeof LETTERS;

/** The claim of the address for which the link was asked. */
const requestSchema = z.object({ email: z.string().nullable() });
type Request = z.infer<typeof requestSchema>;

/** A used reset has changed the password, and a used confirmation has confirmed the address. */
const isSpent = (purpose: Grant['purpose'], { confirmation }: Account) =>
  purpose === 'confirm' && confirmation !== null;
const ended = () => refused('LINK_ENDED', 'This link has expired, has been used or is incomplete. Ask for a new one.');

/** The links that confirm an address and reset a password. A secret is made as its mail leaves, so no queue holds it. */
@Injectable()
export class MailedLinks {
  readonly #mails: Record<LinkPurpose, MailKind<Request>>;

  constructor(
    mailer: Mailer,
    private readonly outbox: Outbox,
    private readonly store: EventStore,
    private readonly site: Site,
    private readonly accounts: Accounts,
    private readonly grants: Grants,
    private readonly texts: Texts,
  ) {
    const define = (purpose: LinkPurpose) =>
      mailer.define({
        name: purpose,
        data: requestSchema,
        perHour: LINKS_AN_HOUR,
        overRate: 'drop',
        lastsMs: DAY_MS,
        compose: (request, { account }) => this.#compose(purpose, account, request),
      });
    this.#mails = { confirm: define('confirm'), reset: define('reset') };
  }

  /** Queues the mail in the commit that gives the account its address. */
  askToConfirm(unit: Unit, { id, existing }: OpenAccount): void {
    unit.changeRows(...this.#mails.confirm.rows({ account: id, data: { email: existing.email?.claim ?? null } }));
  }

  /** With no claim it does the same work, so that the time it takes does not tell which addresses are known. */
  async send(purpose: LinkPurpose, claim: { id: string; account: string } | null): Promise<void> {
    const mail = { account: claim?.account ?? '', data: { email: claim?.id ?? null } };
    await this.#mails[purpose].queue(this.store.sql, [mail]);
    this.outbox.wake();
  }

  /** The id of the account for which a link works. */
  async accountOf(secret: string): Promise<string | null> {
    const grant = await this.#find(secret);
    return grant && grant.purpose in LETTERS ? grant.account : null;
  }

  async demand(purpose: LinkPurpose, secret: string): Promise<Grant> {
    const grant = await this.#find(secret);
    if (grant?.purpose !== purpose) throw ended();
    return grant;
  }

  /** A command on the link's account, whose events must spend the link. Of two at once, only one commits. */
  use(grant: Grant, sender: Sender, decide: (account: OpenAccount, unit: Unit) => Promise<void> | void) {
    return this.accounts.change(sender, grant.account, null, (account, unit) => {
      if (!stillHolds(grant, account.existing, unit.now) || isSpent(grant.purpose, account.existing)) throw ended();
      return decide(account, unit);
    });
  }

  async #find(secret: string): Promise<Grant | null> {
    const found = await this.grants.find(secret);
    return found && !isSpent(found.grant.purpose, found.account) ? found.grant : null;
  }

  async #compose(purpose: LinkPurpose, id: string, request: Request): Promise<Letter | null> {
    const account = await this.accounts.load(id);
    const email = account?.state.email;
    if (!account || email?.claim !== request.email || isSpent(purpose, account.state)) return null;
    const to = await this.texts.read(email.text);
    if (to === null || !canGetMail(to)) return null;
    const { label, ...wording } = LETTERS[purpose](this.site.name);
    // A browser sends the fragment to no server, so no log or Referer gets it, and fetching the link does nothing.
    const url = `${this.site.url}/play/account/${purpose}/#token=${await this.grants.issue(purpose, account, LINK_MS)}`;
    return { to, ...wording, action: { label, url } };
  }
}
