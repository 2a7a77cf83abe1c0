import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { mapPage, positionCursor, readPage, type Caller, type Page, type PageArgs } from '@rollbook/api';
import type { Message } from './conversation';
import { Conversations } from './conversations';
import { ChatMessage } from './message.model';

/** Newest first. */
export class ReadChat extends Query<Page<ChatMessage>> {
  constructor(
    readonly caller: Caller | null,
    readonly lobbyId: string,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(ReadChat)
export class ReadChatHandler implements IQueryHandler<ReadChat> {
  constructor(private readonly conversations: Conversations) {}

  async execute({ caller, lobbyId, page }: ReadChat): Promise<Page<ChatMessage>> {
    await this.conversations.admit(lobbyId, caller);
    const messages = await readPage(
      page,
      { schema: positionCursor, of: ({ number }: Message) => number },
      (limit, before) => this.conversations.history(lobbyId, caller, limit, before),
    );
    return mapPage(messages, (message) => new ChatMessage(message));
  }
}
