import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime } from '@rollbook/api';
import type { Message } from './conversation';

@ObjectType({ description: 'What a player wrote in a lobby or during its match.' })
@Access('anyone')
export class ChatMessage {
  constructor(readonly message: Message) {}

  @Field(() => ID, { description: 'Never changes.' })
  get id() {
    return `${this.message.lobby}-${this.message.number}`;
  }

  @Field(() => ID, { description: 'The lobby in whose chat it stands.' })
  get lobbyId() {
    return this.message.lobby;
  }

  @Field(() => Int, { description: "Its place in the chat, from 1, and the subscription's cursor." })
  get number() {
    return this.message.number;
  }

  @Field(() => DateTime, { description: 'When it was sent.' })
  get sentAt() {
    return this.message.at;
  }
}

export const ChatMessageConnection = connectionOf(ChatMessage, 'ChatMessage');

/** The lobby and the number in a message's id. */
export function placeOfMessage(id: string): { lobby: string; number: number } | null {
  const [, lobby, number] = /^(\w{1,40})-(\d{1,9})$/.exec(id) ?? [];
  return lobby === undefined ? null : { lobby, number: Number(number) };
}
