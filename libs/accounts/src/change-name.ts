import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { Accounts } from './accounts';
import { Claims } from './claims';
import { typedName } from './names';
import { Texts } from './texts';

export class ChangeName extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(ChangeName)
export class ChangeNameHandler implements ICommandHandler<ChangeName> {
  constructor(
    private readonly accounts: Accounts,
    private readonly claims: Claims,
    private readonly texts: Texts,
  ) {}

  async execute({ sender, name: input }: ChangeName): Promise<void> {
    const name = typedName(input);
    await this.accounts.change(sender, sender.account, ['ChangeName', name], async (account, unit) => {
      await this.claims.demandFree('name', name, account.id);
      const claim = await this.claims.idOf('name', name);
      const old = account.existing.name.claim;
      if (claim !== old) {
        await this.claims.take(unit, 'name', claim, account.id);
        await this.claims.release(unit, old);
      }
      account.add({ type: 'NameChanged', name: { text: await this.texts.write(account.id, name), claim } });
    });
  }
}
