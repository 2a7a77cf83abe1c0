import { PagedRows, type EventStore } from 'rollbook/server';
import { charactersProjection } from './characters/characters.projection';
import { characterTables } from './characters/tables';
import { marketProjection } from './market/books/market.projection';
import { marketTables } from './market/books/tables';

export async function exportAccount(store: EventStore, account: string) {
  const db = await store.read(charactersProjection, marketProjection);
  const own = characterTables(db).selectFrom('characters').where('account', '=', account);
  const characters = own.select([
    'position',
    'id',
    'profile',
    'status',
    'coins',
    'xp',
    'runs_finished',
    'created_at',
    'ended_at',
    'death',
  ]);
  const listings = marketTables(db)
    .selectFrom('listings')
    .select(['position', 'id', 'seller', 'item', 'price', 'status', 'listed_at', 'closed_at'])
    .where('account', '=', account);
  const ledger = marketTables(db)
    .selectFrom('coin_ledger')
    .select(['position', 'character', 'at', 'kind', 'amount', 'balance', 'listing'])
    .where('character', 'in', own.select('id'));
  return {
    characters: new PagedRows(characters, 'position'),
    listings: new PagedRows(listings, 'position'),
    ledger: new PagedRows(ledger, 'position'),
  };
}
