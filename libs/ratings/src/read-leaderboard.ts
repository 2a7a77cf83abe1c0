import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { bansProjection, inGoodStanding } from '@rollbook/accounts';
import { mapPage, readPage, type Page, type PageArgs } from '@rollbook/api';
import { EventStore } from '@rollbook/event-store';
import { Games } from '@rollbook/matches';
import { sql } from 'kysely';
import { z } from 'zod';
import type { RatingModel } from './models';
import { ratingOf, type RankedRow } from './ratings';
import { ratingsProjection } from './ratings.projection';

/** Highest first. */
export class ReadLeaderboard extends Query<Page<RatingModel>> {
  constructor(
    readonly game: string,
    readonly page: PageArgs,
  ) {
    super();
  }
}

const BY_RATING = {
  schema: z.object({ rating: z.int32(), account: z.string() }),
  of: ({ rating, account }: RankedRow) => ({ rating, account }),
};

@QueryHandler(ReadLeaderboard)
export class ReadLeaderboardHandler implements IQueryHandler<ReadLeaderboard> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ game, page }: ReadLeaderboard): Promise<Page<RatingModel>> {
    const { id } = this.games.named(game);
    const onBoard = sql`game = ${id} and ${inGoodStanding('account', this.store.clock.now())}`;
    const ranked = await readPage(page, BY_RATING, async (limit, after) => {
      // The ranks of a whole page come from one pass over the ratings down to it.
      const { rows } = await sql<RankedRow>`
        with page as (
          select * from ratings where ${onBoard}
          ${after ? sql`and (rating, account) < (${after.rating}, ${after.account})` : sql``}
          order by rating desc, account desc limit ${limit}
        ), tiers as (
          select rating, (1 + sum(count(*)) over (order by rating desc) - count(*))::bigint as rank
          from ratings where ${onBoard} and rating >= (select min(rating) from page) group by rating
        )
        select * from page join tiers using (rating) order by rating desc, account desc`.execute(
        await this.store.read(ratingsProjection, bansProjection),
      );
      return rows;
    });
    return mapPage(ranked, ratingOf);
  }
}
