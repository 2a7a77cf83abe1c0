import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { found, refused, type Player } from '@rollbook/api';
import { unlink } from '../account';
import { Accounts } from '../accounts';
import { Ownership, type Proof } from '../ownership';
import { SignInSettings } from '../sign-in-settings';

export class UnlinkIdentity extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly id: string,
    readonly proof: Proof,
  ) {
    super();
  }
}

@CommandHandler(UnlinkIdentity)
export class UnlinkIdentityHandler implements ICommandHandler<UnlinkIdentity> {
  constructor(
    private readonly settings: SignInSettings,
    private readonly accounts: Accounts,
    private readonly ownership: Ownership,
  ) {}

  async execute({ sender, id, proof }: UnlinkIdentity): Promise<void> {
    await this.accounts.change(sender, sender.account, ['UnlinkIdentity', id], async (account) => {
      await this.ownership.demand(account, proof, 'unlink an identity');
      const { identities, password, admin } = account.existing;
      const identity = found(
        identities.find(({ claim }) => claim === id),
        'identity',
      );
      const passwordWorks = password !== null && (this.settings.passwords || admin);
      if (identities.length === 1 && !passwordWorks) throw refused('LAST_WAY_IN', 'You could not sign in without it.');
      account.add(...unlink([identity]));
    });
  }
}
