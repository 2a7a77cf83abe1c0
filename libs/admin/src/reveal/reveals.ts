import { Injectable } from '@nestjs/common';
import { EventStore, streamKind, Streams } from '@rollbook/event-store';
import { z } from 'zod';

const revealSchema = z.object({ type: z.literal('MatchRevealed'), admin: z.string(), version: z.int() });

/** By admin, the version up to which it has had the match revealed. */
type Revealed = Readonly<Partial<Record<string, number>>>;

/** One stream for each match that was revealed. The match's own stream is not touched, so play is not disturbed. */
@Injectable()
export class Reveals extends Streams<Revealed, z.infer<typeof revealSchema>> {
  constructor(store: EventStore) {
    super(
      store,
      streamKind('reveal', revealSchema, (before, { admin, version }) => ({ ...before, [admin]: version })),
    );
  }
}
