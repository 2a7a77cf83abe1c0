import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts, Texts } from '@rollbook/accounts';
import { accepted, ApiError, found, refused, typedText, type Player } from '@rollbook/api';
import { Blocks } from '@rollbook/blocks';
import { isSeated, Lobbies } from '@rollbook/lobbies';
import { checkAddress, floods, type Message } from './conversation';
import { Conversations } from './conversations';
import { Mutes } from './mutes';

export const MAX_MESSAGE_LENGTH = 500;

export class SendMessage extends Command<Message> {
  constructor(
    readonly sender: Player,
    readonly draft: { lobby: string; text: string; recipient: string | null },
  ) {
    super();
  }
}

@CommandHandler(SendMessage)
export class SendMessageHandler implements ICommandHandler<SendMessage> {
  constructor(
    private readonly accounts: Accounts,
    private readonly blocks: Blocks,
    private readonly conversations: Conversations,
    private readonly lobbies: Lobbies,
    private readonly mutes: Mutes,
    private readonly texts: Texts,
  ) {}

  async execute({ sender, draft: { lobby: id, text: typed, recipient } }: SendMessage): Promise<Message> {
    const author = sender.account;
    const text = typedText(typed, { what: 'A message', max: MAX_MESSAGE_LENGTH, multiline: true });

    const versions = await this.conversations.change(sender, id, [text, recipient], async (conversation, unit) => {
      const lobby = found((await unit.open(this.lobbies, id)).state, 'lobby');
      if (!isSeated(lobby, author)) throw new ApiError('FORBIDDEN', 'Only the players may write here.', 'NOT_SEATED');
      accepted(checkAddress(lobby, author, recipient));
      if (recipient !== null && (await this.blocks.has(recipient, author))) {
        throw refused('BLOCKED', 'That player takes no private messages from you.');
      }
      await this.mutes.demandNone(unit, author);
      if (floods(conversation.state, author, unit.now)) {
        throw new ApiError('RATE_LIMITED', 'You are writing too fast. Wait a few seconds.', 'FLOODING');
      }
      const textId = this.texts.write(unit, await unit.open(this.accounts, author), text);
      conversation.add({ type: 'MessageSent', author, recipient, text: textId });
    });
    return found(await this.conversations.message(id, versions[this.conversations.nameOf(id)]?.[1] ?? 0), 'message');
  }
}
