import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { mapPage, positionCursor, readPage, type Maybe, type Page, type PageArgs } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { Games } from '@rollbook/matches';
import type { RatingChange } from './models';
import { changeOf } from './ratings';
import { ratingsProjection } from './ratings.projection';
import { ratingTables, type ChangeRow } from './tables';

/** Newest first. */
export class ReadRatingHistory extends Query<Page<RatingChange>> {
  constructor(
    readonly account: string,
    readonly game: Maybe<string>,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(ReadRatingHistory)
export class ReadRatingHistoryHandler implements IQueryHandler<ReadRatingHistory> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ account, game, page }: ReadRatingHistory): Promise<Page<RatingChange>> {
    let query = ratingTables(await this.store.read(ratingsProjection))
      .selectFrom('rating_changes')
      .selectAll()
      .where('account', '=', account)
      .orderBy('position', 'desc');
    if (game != null) query = query.where('game', '=', this.games.named(game).id);
    const rows = await readPage(
      page,
      { schema: positionCursor, of: (row: ChangeRow) => row.position },
      (limit, before) => (before === null ? query : query.where('position', '<', before)).limit(limit).execute(),
    );
    return mapPage(rows, changeOf);
  }
}
