import { Injectable } from '@nestjs/common';
import { eventIn, EventStore } from '@rollbook/event-store';
import { Matches } from '@rollbook/matches';
import DataLoader from 'dataloader';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { tableEventSchema, type Terms } from 'rollbook/engine';

/** Reads a match's terms from its first event alone, so that no move is folded. They never change, and are cached. */
@Injectable()
export class MatchTerms {
  readonly #loader = new DataLoader((ids: readonly string[]) => this.#readAll(ids), {
    cacheMap: new LRUCache<string, Promise<Terms>>({ max: 20_000 }),
  });

  constructor(
    private readonly store: EventStore,
    private readonly matches: Matches,
  ) {}

  of(match: string): Promise<Terms> {
    return this.#loader.load(match);
  }

  async #readAll(ids: readonly string[]): Promise<(Terms | Error)[]> {
    const streams = ids.map((id) => this.matches.nameOf(id));
    const firsts = await this.store.log.select(sql`stream = any(${streams}) and version = 1`);
    const events = new Map(firsts.map((stored) => [stored.stream, eventIn(stored, tableEventSchema)]));
    return streams.map((stream) => {
      const event = events.get(stream);
      return event?.type === 'MatchStarted' ? event : new Error(`${stream} has not started.`);
    });
  }
}

export function peopleOf({ seats }: Terms): string[] {
  return seats.flatMap(({ account }) => account ?? []);
}
