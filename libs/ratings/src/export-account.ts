import type { EventStore } from '@rollbook/event-store';
import { ratingsProjection } from './ratings.projection';
import { ratingTables } from './tables';

export async function exportAccount(store: EventStore, account: string) {
  const ratings = await ratingTables(await store.read(ratingsProjection))
    .selectFrom('ratings')
    .select(['game', 'rating', 'matches', 'wins'])
    .where('account', '=', account)
    .execute();
  return { ratings };
}
