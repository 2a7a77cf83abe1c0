import { json } from 'node:stream/consumers';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Exports } from '@rollbook/accounts';
import type { Maybe, Player } from '@rollbook/api';
import { UNPACED } from '@rollbook/event-store';
import { ActOnAccount } from './act-on-account';

/** A command, because the audit must know who has had a player's data. */
export class ExportAccount extends Command<unknown> {
  constructor(
    readonly admin: Player,
    readonly account: string,
    readonly reason: Maybe<string>,
  ) {
    super();
  }
}

@CommandHandler(ExportAccount)
export class ExportAccountHandler implements ICommandHandler<ExportAccount> {
  constructor(
    private readonly commands: CommandBus,
    private readonly exports: Exports,
  ) {}

  async execute({ admin, account, reason }: ExportAccount): Promise<unknown> {
    await this.commands.execute(new ActOnAccount(admin, account, { type: 'ExportAccount' }, reason));
    return json(this.exports.write(account, UNPACED));
  }
}
