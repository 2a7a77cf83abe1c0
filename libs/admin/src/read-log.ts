import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { within, type Maybe } from '@rollbook/api';
import { encodeEvent, redactEvent } from '@rollbook/engine';
import { couldBeId, EventStore, type StoredEvent } from '@rollbook/event-store';
import { entryOf, Games, matchesProjection, matchIdOf, matchTables, Sight } from '@rollbook/matches';
import { sql } from 'kysely';
import type { StoredEventModel } from './models';

export const DEFAULT_EVENTS = 100;
export const MAX_EVENTS = 1000;

export class ReadLog extends Query<StoredEventModel[]> {
  constructor(readonly filter: { stream: Maybe<string>; after: Maybe<number>; first: Maybe<number> }) {
    super();
  }
}

@QueryHandler(ReadLog)
export class ReadLogHandler implements IQueryHandler<ReadLog> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly sight: Sight,
  ) {}

  async execute({ filter: { stream, after, first } }: ReadLog): Promise<StoredEventModel[]> {
    const limit = within(first ?? DEFAULT_EVENTS, 'first', 0, MAX_EVENTS);
    if (stream != null && !couldBeId(stream)) return [];
    const where = stream == null ? sql`order by position` : sql`and stream = ${stream} order by version`;
    const events = await this.store.log.select(sql`position > ${after ?? 0} ${where} limit ${limit}`);

    const ids = [...new Set(events.flatMap((event) => matchIdOf(event) ?? []))];
    const matches = await matchTables(await this.store.read(matchesProjection))
      .selectFrom('matches')
      .select(['id', 'terms', 'status'])
      .where('id', '=', sql<string>`any(${ids})`)
      .execute();
    return events.map((event) => {
      const match = matches.find(({ id }) => id === matchIdOf(event));
      const { position, stream, version, type, at } = event;
      if (!type.includes('.') || (match && this.sight.isOpen(match)))
        return { position, stream, version, type, at, data: event.data };
      const sealed = !match || this.sight.isSealed(match.terms);
      return { position, stream, version, at, ...this.#asSpectator(event, sealed) };
    });
  }

  /** An admin may be a player too, so the log tells no more of a live match than watching it would. */
  #asSpectator(event: StoredEvent, sealed: boolean): { type: string; data: object } {
    const [id = ''] = event.type.split('.');
    const game = this.games.find(id);
    if (!game || sealed) return { type: `${id}.Hidden`, data: {} };
    return encodeEvent(game, redactEvent(game, entryOf(game, event).event, 'spectator'));
  }
}
