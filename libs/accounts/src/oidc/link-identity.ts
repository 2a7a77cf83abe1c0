import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refused, type Player } from '@rollbook/api';
import { registerGuest } from '../account';
import { Accounts } from '../accounts';
import { Grants, stillHolds } from '../grants';
import { Ownership, type Proof } from '../ownership';
import { Profiles } from '../profiles';
import { demandLogIn } from '../tokens';
import { Identities } from './identities';
import { IdentityProvider, type Visit } from './provider';

const VISIT_MS = 15 * 60_000;
const MAX_IDENTITIES = 10;
const DEED = 'link an identity';

/** Returns the visit's secret, which stands for the proof until the browser is back. */
export class BeginOidcLink extends Command<string> {
  constructor(
    readonly sender: Player,
    readonly proof: Proof,
  ) {
    super();
  }
}

@CommandHandler(BeginOidcLink)
export class BeginOidcLinkHandler implements ICommandHandler<BeginOidcLink> {
  constructor(
    private readonly accounts: Accounts,
    private readonly grants: Grants,
    private readonly ownership: Ownership,
  ) {}

  async execute({ sender, proof }: BeginOidcLink): Promise<string> {
    const versions = await this.accounts.change(sender, sender.account, null, (account) =>
      this.ownership.demand(account, proof, DEED),
    );
    return this.grants.issue('link', await this.accounts.after(versions, sender.account), VISIT_MS);
  }
}

export class CompleteOidcLink extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly token: string,
    readonly visit: Visit,
  ) {
    super();
  }
}

const ended = () => refused('LINK_ENDED', 'That took too long, or was begun by another account. Begin again.');

@CommandHandler(CompleteOidcLink)
export class CompleteOidcLinkHandler implements ICommandHandler<CompleteOidcLink> {
  constructor(
    private readonly accounts: Accounts,
    private readonly grants: Grants,
    private readonly identities: Identities,
    private readonly profiles: Profiles,
    private readonly provider: IdentityProvider,
  ) {}

  async execute({ sender, token, visit }: CompleteOidcLink): Promise<void> {
    const grant = (await this.grants.find(visit.secret))?.grant;
    if (grant?.purpose !== 'link' || grant.account !== sender.account) throw ended();
    const person = await this.provider.identify(visit);
    const introduction = await this.identities.introduce(person);

    await this.accounts.change(sender, sender.account, null, async (account, unit) => {
      demandLogIn(account.existing, token, DEED);
      if (!stillHolds(grant, account.existing, unit.now)) throw ended();
      if ((await this.identities.find(person))?.account === account.id) return;
      if (account.existing.identities.length >= MAX_IDENTITIES) {
        throw refused('TOO_MANY_IDENTITIES', `An account can have ${MAX_IDENTITIES} identities. Unlink one first.`);
      }
      if (await this.profiles.isGuest(account.id)) account.add(registerGuest(unit.now));
      await this.identities.link(unit, account, person, introduction);
      unit.changeRows({ table: 'grants', delete: grant.id });
    });
  }
}
