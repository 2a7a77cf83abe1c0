import { sql } from 'kysely';
import type { EventStore } from 'rollbook/server';
import { charactersProjection } from './characters/characters.projection';
import { characterTables } from './characters/tables';
import { marketProjection } from './market/books/market.projection';
import { marketTables } from './market/books/tables';

export async function exportAccount(store: EventStore, account: string) {
  const db = await store.read(charactersProjection, marketProjection);
  const characters = await characterTables(db)
    .selectFrom('characters')
    .select(['id', 'profile', 'status', 'coins', 'xp', 'runs_finished', 'created_at', 'ended_at', 'death'])
    .where('account', '=', account)
    .orderBy('position')
    .execute();
  const listings = await marketTables(db)
    .selectFrom('listings')
    .select(['id', 'seller', 'item', 'price', 'status', 'listed_at', 'closed_at'])
    .where('account', '=', account)
    .orderBy('position')
    .execute();
  const ledger = await marketTables(db)
    .selectFrom('coin_ledger')
    .select(['character', 'at', 'kind', 'amount', 'balance', 'listing'])
    .where('character', '=', sql<string>`any(${characters.map(({ id }) => id)})`)
    .orderBy('position')
    .execute();
  return { characters, listings, ledger };
}
