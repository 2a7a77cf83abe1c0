import { randomBytes } from 'node:crypto';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { hashPassword } from '@rollbook/accounts';
import type { Maybe, Player } from '@rollbook/api';
import { ActOnAccount } from './act-on-account';

/** Returns the generated password. */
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
  constructor(private readonly commands: CommandBus) {}

  async execute({ admin, account, reason }: ResetPassword): Promise<string> {
    const madeUp = randomBytes(12).toString('base64url');
    const password = await hashPassword(madeUp);
    await this.commands.execute(new ActOnAccount(admin, account, { type: 'ResetPassword', password }, reason));
    return madeUp;
  }
}
