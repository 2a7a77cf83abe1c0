import { Injectable } from '@nestjs/common';
import { EventStore, eventIn, streamKind, Streams, type Unit } from '@rollbook/event-store';
import DataLoader from 'dataloader';
import { z } from 'zod';
import type { Message } from './conversation';

const messageRemovedSchema = z.object({ type: z.literal('MessageRemoved'), number: z.int() });

type Place = Pick<Message, 'lobby' | 'number'>;

/**
 * The numbers of the messages that admins have removed from a lobby's chat. They have a stream of their own, since a
 * message's number is its version in the chat's.
 */
@Injectable()
export class Removals extends Streams<readonly number[], z.infer<typeof messageRemovedSchema>> {
  /** The messages of one answer share one read. */
  readonly #loader = new DataLoader((lobbies: readonly string[]) => this.#readAll(lobbies), { cache: false });

  constructor(store: EventStore) {
    super(
      store,
      streamKind('removal', messageRemovedSchema, (before, { number }) => [...(before ?? []), number]),
    );
  }

  async has({ lobby, number }: Place): Promise<boolean> {
    return (await this.#loader.load(lobby)).includes(number);
  }

  /** Adds to the command in `unit`, so that it commits with an audit entry. False if the message is already removed. */
  async remove(unit: Unit, { lobby, number }: Place): Promise<boolean> {
    const removed = await unit.open(this, lobby);
    if (removed.state?.includes(number)) return false;
    removed.add({ type: 'MessageRemoved', number });
    return true;
  }

  /** From the first removal on. */
  async *listen(lobby: string, signal: AbortSignal) {
    for await (const events of this.store.follow({ stream: this.nameOf(lobby), after: 0, signal })) {
      yield* events.map((stored) => eventIn(stored, messageRemovedSchema).number);
    }
  }

  async #readAll(lobbies: readonly string[]): Promise<(readonly number[])[]> {
    const loads = new Map([...new Set(lobbies)].map((lobby) => [lobby, this.load(lobby)]));
    return Promise.all(lobbies.map(async (lobby) => (await loads.get(lobby))?.state ?? []));
  }
}
