import { Injectable } from '@nestjs/common';
import { forbidden, found, type Caller } from '@rollbook/api';
import { EventStore, Streams } from '@rollbook/event-store';
import { isSeated, Lobbies, type Lobby } from '@rollbook/lobbies';
import { sql } from 'kysely';
import { conversationKind, messageIn, type Conversation, type Message, type MessageSent } from './conversation';
import { Removals } from './removals';

function mayListen(lobby: Lobby, caller: Caller | null): boolean {
  return lobby.settings.password === null || (caller !== null && (caller.admin || isSeated(lobby, caller.id)));
}

/** Whether the caller may read a message. An admin may be a rival player, so it sees a private one only in a report. */
export function isFor({ author, recipient }: Message, caller: Caller | null): boolean {
  return recipient === null || recipient === caller?.id || author === caller?.id;
}

/** The chat of each lobby, which goes on through its matches. */
@Injectable()
export class Conversations extends Streams<Conversation, MessageSent> {
  constructor(
    store: EventStore,
    private readonly lobbies: Lobbies,
    private readonly removals: Removals,
  ) {
    super(store, conversationKind);
  }

  async admit(lobbyId: string, caller: Caller | null): Promise<void> {
    const lobby = found(await this.lobbies.load(lobbyId), 'lobby').state;
    if (!mayListen(lobby, caller)) throw forbidden('The chat of a private lobby is for its players.');
  }

  async message(lobbyId: string, number: number): Promise<Message | undefined> {
    const [stored] = await this.store.log.select(sql`stream = ${this.nameOf(lobbyId)} and version = ${number}::bigint`);
    return stored && messageIn(stored);
  }

  /** The messages that are for the caller, newest first. */
  async history(lobbyId: string, caller: Caller | null, limit: number, before: number | null): Promise<Message[]> {
    const events = await this.store.log.select(sql`
      stream = ${this.nameOf(lobbyId)} ${before === null ? sql`` : sql`and version < ${before}::bigint`}
      and (data ->> 'recipient' is null or ${caller?.id ?? ''} in (data ->> 'recipient', data ->> 'author'))
      order by version desc limit ${limit}`);
    return events.map(messageIn);
  }

  /** Ends when the caller loses its seat in a private lobby. */
  async *listen(lobbyId: string, caller: Caller | null, after: number, signal: AbortSignal) {
    const isPrivate = (await this.lobbies.load(lobbyId))?.state.settings.password !== null;
    for await (const events of this.store.follow({ stream: this.nameOf(lobbyId), after, signal })) {
      if (isPrivate && !mayListen(found(await this.lobbies.load(lobbyId), 'lobby').state, caller)) return;
      yield* events.map(messageIn).filter((message) => isFor(message, caller));
    }
  }

  /** The removals of messages that the caller may read. It ends when the caller loses its seat in a private lobby. */
  async *listenForRemovals(lobbyId: string, caller: Caller | null, signal: AbortSignal) {
    for await (const number of this.removals.listen(lobbyId, signal)) {
      if (!mayListen(found(await this.lobbies.load(lobbyId), 'lobby').state, caller)) return;
      const message = await this.message(lobbyId, number);
      if (message && isFor(message, caller)) yield message;
    }
  }
}
