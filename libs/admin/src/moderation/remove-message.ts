import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts } from '@rollbook/accounts';
import { found, refused, type Player } from '@rollbook/api';
import { Conversations, placeOfMessage, Removals } from '@rollbook/chat';
import { Audit } from '../audit';

export class RemoveMessage extends Command<void> {
  constructor(
    readonly admin: Player,
    readonly message: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(RemoveMessage)
export class RemoveMessageHandler implements ICommandHandler<RemoveMessage> {
  constructor(
    private readonly audit: Audit,
    private readonly accounts: Accounts,
    private readonly conversations: Conversations,
    private readonly removals: Removals,
  ) {}

  /** The audit lists it under its author, beside that player's mutes and bans. */
  async execute({ admin, message: id, reason }: RemoveMessage): Promise<void> {
    const { lobby, number } = found(placeOfMessage(id), 'message');
    const message = found(await this.conversations.message(lobby, number), 'message');
    const subject = this.accounts.nameOf(message.author);
    await this.audit.perform(
      admin,
      { action: 'RemoveMessage', subject, reason, details: { message: id } },
      async (unit) => {
        if (!(await this.removals.remove(unit, message)))
          throw refused('MESSAGE_REMOVED', 'That message is removed already.');
      },
    );
  }
}
