import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Field, Float, Int, ObjectType } from '@nestjs/graphql';
import { sql } from 'kysely';
import { Access, dayOf, EventStore, SafeInt, within } from 'rollbook/server';
import type { ItemType } from '../../rules';
import { marketProjection } from './books/market.projection';
import { conditionsOf, type ListingFilter } from './listing-filter';

const DAY_MS = 86_400_000;
export const MAX_HISTORY_DAYS = 366;

@ObjectType({ description: 'The prices that were paid on one day.' })
@Access('anyone')
export class PriceDay {
  @Field(() => String, { description: 'In UTC, as YYYY-MM-DD.' })
  day!: string;

  @Field(() => Int, { description: 'How many items were sold.' })
  sales!: number;

  @Field(() => SafeInt, { description: 'The lowest price.' })
  low!: number;

  @Field(() => Float, { description: 'The middle price, or the mean of the two in the middle.' })
  median!: number;

  @Field(() => SafeInt, { description: 'The highest price.' })
  high!: number;

  @Field(() => SafeInt, { description: 'All prices together.' })
  turnover!: number;
}

/** Of the last `days` days, today included, those with a sale. */
export class FindPriceHistory extends Query<PriceDay[]> {
  constructor(
    readonly filter: ListingFilter & { type: ItemType },
    readonly days: number,
  ) {
    super();
  }
}

@QueryHandler(FindPriceHistory)
export class FindPriceHistoryHandler implements IQueryHandler<FindPriceHistory> {
  constructor(private readonly store: EventStore) {}

  async execute({ filter, days }: FindPriceHistory): Promise<PriceDay[]> {
    const firstDay = Math.floor(this.store.clock.now() / DAY_MS) + 1 - within(days, 'days', 1, MAX_HISTORY_DAYS);
    const { rows } = await sql<Omit<PriceDay, 'day'> & { day: number }>`
      select closed_at / ${DAY_MS} as day, count(*) as sales, min(price) as low, max(price) as high,
        percentile_cont(0.5) within group (order by price) as median, sum(price)::bigint as turnover
      from listings
      where status = 'SOLD' and closed_at >= ${firstDay * DAY_MS} and ${sql.join(conditionsOf(filter), sql` and `)}
      group by 1 order by 1`.execute(await this.store.read(marketProjection));
    return rows.map((row) => ({ ...row, day: dayOf(row.day * DAY_MS) }));
  }
}
