import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { couldBeId, EventStore, found } from 'rollbook/server';
import { marketProjection } from './books/market.projection';
import { marketTables, type ListingRow } from './books/tables';
import { listingModel, type ListingModel } from './listing.model';
import DataLoader from 'dataloader';

/** Finds listings by id. Look-ups in the same tick, such as those of all subscribers, are batched into one query. */
@Injectable()
export class Listings {
  readonly #loader = new DataLoader((ids: readonly string[]) => this.#readAll(ids), { cache: false });

  constructor(private readonly store: EventStore) {}

  async find(id: string | null, asOf?: number): Promise<ListingModel | null> {
    const row = id !== null && couldBeId(id) ? await this.#loader.load(id) : undefined;
    return row ? listingModel(row, asOf) : null;
  }

  /** For an id that an event names. */
  async get(id: string, asOf?: number): Promise<ListingModel> {
    return found(await this.find(id, asOf), 'listing');
  }

  async #readAll(ids: readonly string[]): Promise<(ListingRow | undefined)[]> {
    const db = marketTables(await this.store.read(marketProjection));
    const wanted = sql<string>`any(${[...new Set(ids)]})`;
    const rows = await db.selectFrom('listings').selectAll().where('id', '=', wanted).execute();
    const listings = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => listings.get(id));
  }
}
