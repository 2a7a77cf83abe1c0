import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refused } from '@rollbook/api';
import { Accounts } from '../accounts';
import { NewAccounts } from '../new-accounts';
import { newToken, signedIn, Tokens, type SignedIn } from '../tokens';
import { Identities } from './identities';
import { IdentityProvider, type Visit } from './provider';

/** Signs in to the identity's account, and makes one for an identity that has none. */
export class CompleteOidcSignIn extends Command<SignedIn> {
  constructor(
    readonly requestId: string,
    readonly visit: Visit,
  ) {
    super();
  }
}

@CommandHandler(CompleteOidcSignIn)
export class CompleteOidcSignInHandler implements ICommandHandler<CompleteOidcSignIn> {
  constructor(
    private readonly accounts: Accounts,
    private readonly identities: Identities,
    private readonly newAccounts: NewAccounts,
    private readonly provider: IdentityProvider,
    private readonly tokens: Tokens,
  ) {}

  async execute({ requestId, visit }: CompleteOidcSignIn): Promise<SignedIn> {
    const person = await this.provider.identify(visit);
    const known = await this.identities.find(person);
    if (!known) {
      const introduction = await this.identities.introduce(person);
      return this.newAccounts.create(requestId, { name: introduction.name }, (account, unit) =>
        this.identities.link(unit, account, person, introduction),
      );
    }

    const [id, token] = [known.account, newToken()];
    const versions = await this.accounts.change({ account: id, requestId }, id, null, async (account, unit) => {
      if (!account.existing.identities.some(({ claim }) => claim === known.id)) {
        throw refused('SIGN_IN_FAILED', 'That sign-in has just been taken off its account. Try again.');
      }
      await this.tokens.demandNotBanned(account.existing);
      this.tokens.issue(unit, account, token);
    });
    return signedIn(await this.accounts.after(versions, id), token);
  }
}
