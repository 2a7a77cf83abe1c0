import { accept, refuse, type Decision } from 'rollbook/engine';
import { eventIn, idIn, streamKind, type StoredEvent } from '@rollbook/event-store';
import { isSeated, type Lobby } from '@rollbook/lobbies';
import { z } from 'zod';

const messageSentSchema = z.object({
  type: z.literal('MessageSent'),
  author: z.string(),
  /** Null for a message to all. */
  recipient: z.string().nullable(),
  /** The id of a text. */
  text: z.string(),
});

export type MessageSent = z.infer<typeof messageSentSchema>;

/** All that a lobby's chat must remember to decide. The messages themselves are read from the log. */
export interface Conversation {
  readonly recent: readonly { readonly author: string; readonly at: number }[];
}

export interface Message extends Omit<MessageSent, 'type'> {
  readonly lobby: string;
  /** Its version in the stream. */
  readonly number: number;
  readonly at: number;
}

const FLOOD = { messages: 20, ms: 10_000 };

function recentAt(conversation: Conversation | null, now: number): Conversation['recent'] {
  return conversation?.recent.filter(({ at }) => at > now - FLOOD.ms) ?? [];
}

/** A conversation has the id of its lobby. */
export const conversationKind = streamKind<Conversation, MessageSent>(
  'chat',
  messageSentSchema,
  (before, { author }, at) => ({ recent: [...recentAt(before, at), { author, at }] }),
);

export function messageIn(stored: StoredEvent): Message {
  const { type, ...message } = eventIn(stored, messageSentSchema);
  const lobby = idIn(conversationKind.category, stored.stream) ?? '';
  return { ...message, lobby, number: stored.version, at: stored.at };
}

export function floods(conversation: Conversation | null, author: string, now: number): boolean {
  return recentAt(conversation, now).filter((sent) => sent.author === author).length >= FLOOD.messages;
}

/** For an author who is seated. */
export function checkAddress(lobby: Lobby, author: string, recipient: string | null): Decision<never> {
  if (lobby.status === 'CLOSED') return refuse('LOBBY_CLOSED', 'This lobby has closed.');
  if (recipient === author) return refuse('CANNOT_WRITE_TO_YOURSELF', 'A private message is for another player.');
  if (recipient !== null && !isSeated(lobby, recipient))
    return refuse('NO_SUCH_PLAYER', 'That player has no seat here.');
  return accept();
}
