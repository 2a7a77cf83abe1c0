import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Player } from '@rollbook/api';
import { changePassword } from './account';
import { Accounts } from './accounts';
import { checkPassword, Passwords } from './passwords';

export class ChangePassword extends Command<void> {
  constructor(
    readonly sender: Player,
    readonly form: { current: string; next: string; keptToken: string },
  ) {
    super();
  }
}

@CommandHandler(ChangePassword)
export class ChangePasswordHandler implements ICommandHandler<ChangePassword> {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
  ) {}

  async execute({ sender, form }: ChangePassword): Promise<void> {
    checkPassword(form.next);
    const replaced = new Set<string>();
    await this.accounts.change(sender, sender.account, ['ChangePassword'], async (account) => {
      const old = account.existing.password;
      await this.passwords.demandCurrent(old, form.current);
      account.add(...changePassword(account.existing, await this.passwords.write(form.next), form.keptToken));
      replaced.add(old);
    });
    // A repeated command changes nothing, and then the hash that was checked is still in use.
    const inUse = (await this.accounts.load(sender.account))?.state.password;
    for (const id of replaced) if (id !== inUse) await this.passwords.forget(id);
  }
}
