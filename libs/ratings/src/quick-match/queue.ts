import { streamKind } from '@rollbook/event-store';
import { z } from 'zod';

const wishSchema = z.object({ account: z.string(), rating: z.int(), seats: z.int() });

export const queueEventSchema = z.discriminatedUnion('type', [
  wishSchema.extend({ type: z.literal('QueueJoined') }),
  z.object({ type: z.literal('QueueLeft'), account: z.string() }),
  z.object({ type: z.literal('QueueReviewed'), nextAt: z.number().nullable() }),
]);

export type QueueEvent = z.infer<typeof queueEventSchema>;
export type Wish = z.infer<typeof wishSchema>;
export type Seeker = Wish & { readonly since: number };

/** Who waits for one game. One stream decides, so no two nodes can seat the same player. */
export interface Queue {
  /** Longest wait first. */
  readonly seekers: readonly Seeker[];
  readonly reviewedAt: number;
  readonly nextAt: number | null;
}

export const EMPTY_QUEUE: Queue = { seekers: [], reviewedAt: 0, nextAt: null };

function evolve(before: Queue | null, event: QueueEvent, at: number): Queue {
  const queue = before ?? EMPTY_QUEUE;
  switch (event.type) {
    case 'QueueJoined': {
      const { type, ...wish } = event;
      return { ...queue, seekers: [...queue.seekers, { ...wish, since: at }] };
    }
    case 'QueueLeft':
      return { ...queue, seekers: queue.seekers.filter(({ account }) => account !== event.account) };
    case 'QueueReviewed':
      return { ...queue, reviewedAt: at, nextAt: event.nextAt };
  }
}

/** A queue has the id of its game. */
export const queueKind = streamKind('queue', queueEventSchema, evolve);
