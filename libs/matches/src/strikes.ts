import { Injectable } from '@nestjs/common';
import { EventStore, idIn, streamKind, Streams, type StoredEvent } from '@rollbook/event-store';
import { z } from 'zod';

const resultsStruckSchema = z.object({ type: z.literal('ResultsStruck') });
const strikeKind = streamKind('strike', resultsStruckSchema, (): true => true);

/** One stream for each account. An event here takes all its results so far out of the ratings and the high scores. */
@Injectable()
export class Strikes extends Streams<true, z.infer<typeof resultsStruckSchema>> {
  constructor(store: EventStore) {
    super(store, strikeKind);
  }
}

/** For a projection: cuts a page of events after each strike, which concerns only what came before it. */
export function splitAtStrikes(page: readonly StoredEvent[]): { events: StoredEvent[]; struck: string | null }[] {
  const parts = [];
  let events: StoredEvent[] = [];
  for (const stored of page) {
    const struck = idIn(strikeKind.category, stored.stream);
    if (struck === null) events.push(stored);
    else {
      parts.push({ events, struck });
      events = [];
    }
  }
  return [...parts, { events, struck: null }];
}
