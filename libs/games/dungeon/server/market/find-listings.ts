import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { bansProjection, EventStore, inGoodStanding, mapPage, readPage, type Maybe, type Page } from 'rollbook/server';
import type { PageArgs } from 'rollbook/server';
import { z } from 'zod';
import { marketProjection } from './books/market.projection';
import { marketTables, type ListingRow, type ListingStatus } from './books/tables';
import { conditionsOf, type ListingFilter } from './listing-filter';
import { listingModel, type ListingModel } from './listing.model';

/** The last column of each is unique, and each order has an index that begins with its columns. */
const ORDERS = {
  NEWEST: { by: ['position'], direction: 'desc' },
  OLDEST: { by: ['position'], direction: 'asc' },
  CHEAPEST: { by: ['price', 'position'], direction: 'asc' },
  DEAREST: { by: ['price', 'position'], direction: 'desc' },
  MOST_ATT: { by: ['att', 'position'], direction: 'desc' },
  MOST_DEF: { by: ['def', 'position'], direction: 'desc' },
  MOST_PER: { by: ['per', 'position'], direction: 'desc' },
  MOST_HP: { by: ['hp', 'position'], direction: 'desc' },
  LAST_CLOSED: { by: ['closed_position'], direction: 'desc' },
} as const;

export type ListingOrder = keyof typeof ORDERS;

/** LAST_CLOSED is for sales alone: other listings may share a closing position, or have none. */
export const MARKET_ORDERS = Object.keys(ORDERS).filter((order) => order !== 'LAST_CLOSED');

export interface ListingSearch {
  readonly status: Maybe<ListingStatus>;
  readonly order: ListingOrder;
  readonly filter?: Maybe<ListingFilter>;
  /** The sellers' account. */
  readonly account?: string;
}

export class FindListings extends Query<Page<ListingModel>> {
  constructor(
    readonly search: ListingSearch,
    readonly page: PageArgs,
  ) {
    super();
  }
}

@QueryHandler(FindListings)
export class FindListingsHandler implements IQueryHandler<FindListings> {
  constructor(private readonly store: EventStore) {}

  async execute({ search, page }: FindListings): Promise<Page<ListingModel>> {
    const { order } = search;
    const { by } = ORDERS[order];
    const cursor = {
      schema: z.object({ order: z.literal(order), keys: z.array(z.int()).length(by.length) }),
      of: (row: ListingRow) => ({ order, keys: by.map((column) => row[column] ?? 0) }),
    };
    const rows = await readPage(page, cursor, (limit, after) => this.#read(search, limit, after?.keys));
    return mapPage(rows, (row) => listingModel(row));
  }

  async #read({ status, order, filter, account }: ListingSearch, limit: number, after?: readonly number[]) {
    const { by, direction } = ORDERS[order];
    const conditions = conditionsOf(filter ?? {});
    if (status != null) conditions.push(sql`status = ${status}`);
    if (account !== undefined) conditions.push(sql`account = ${account}`);
    else if (status === 'OPEN') conditions.push(inGoodStanding('account', this.store.clock.now()));
    if (after) {
      const columns = sql.join(by.map((column) => sql.ref(column)));
      const keys = sql.join(after.map((key) => sql`${key}::bigint`));
      conditions.push(sql`(${columns}) ${sql.raw(direction === 'asc' ? '>' : '<')} (${keys})`);
    }
    let query = marketTables(await this.store.read(marketProjection, bansProjection))
      .selectFrom('listings')
      .selectAll()
      .where(sql<boolean>`${sql.join([sql`true`, ...conditions], sql` and `)}`);
    for (const column of by) query = query.orderBy(column, direction);
    return query.limit(limit).execute();
  }
}
