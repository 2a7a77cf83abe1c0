import { randomBytes } from 'node:crypto';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts, Passwords } from '@rollbook/accounts';
import { found, type Maybe, type Player } from '@rollbook/api';
import { ActOnAccount } from './act-on-account';

/** Answers with a password that it made up. */
export class ResetPassword extends Command<string> {
  constructor(
    readonly admin: Player,
    readonly account: string,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(ResetPassword)
export class ResetPasswordHandler implements ICommandHandler<ResetPassword> {
  constructor(
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
  ) {}

  async execute({ admin, account, reason }: ResetPassword): Promise<string> {
    const old = found(await this.accounts.load(account), 'account').state.password;
    const madeUp = randomBytes(12).toString('base64url');
    const password = await this.passwords.write(madeUp);
    await this.commands.execute(new ActOnAccount(admin, account, { type: 'ResetPassword', password }, reason));
    await this.passwords.forget(old);
    return madeUp;
  }
}
