import { sql } from 'kysely';
import { rowsOf, type Sql } from 'rollbook/server';
import { itemMovesOf, itemsCreatedBy } from '../../../rules';
import { LIFE_ENDINGS, type LifeEvent } from '../../characters/life';
import type { ItemMoveRow, ItemRow } from './tables';

/** The types of the events for which `itemMovesOf` has a move. */
export const ITEM_EVENTS = [
  'CharacterCreated',
  'RoomDiscovered',
  'RoomSearched',
  'ItemDropped',
  'ItemPickedUp',
  'ItemBought',
  'ItemGranted',
  'ItemReclaimed',
  'ItemListed',
  'ListingWithdrawn',
  'ListingRemoved',
  'ConsumableUsed',
  'ConsumablesWoreOff',
  'FoodEaten',
  'RunEnded',
  ...LIFE_ENDINGS,
] as const;

type Whereabouts = Pick<ItemRow, 'id' | 'character' | 'place' | 'room' | 'revealed'>;

export async function keepItems(db: Sql, events: readonly LifeEvent[]): Promise<void> {
  const moves = events.flatMap(({ character, position, at, event }): ItemMoveRow[] =>
    itemMovesOf(event).map((move) => ({ position, at, event: event.type, character, ...move })),
  );
  if (moves.length === 0) return;

  const latest = new Map<string, Whereabouts>();
  for (const { item: id, character, place, room } of moves) {
    const revealed = latest.get(id)?.revealed === true || (place !== 'HIDDEN' && place !== 'GONE');
    latest.set(id, { id, character, place, room, revealed });
  }
  const created = events.flatMap(({ position, at, event }) =>
    itemsCreatedBy(event).map((item) => ({ position, created_at: at, item, ...latest.get(item.id) })),
  );
  for (const { item } of created) latest.delete(item.id);

  await sql`
    with moved as (insert into item_moves select * from ${rowsOf('item_moves', moves)}),
      created as (insert into items select * from ${rowsOf('items', created)})
    update items i set character = n.character, place = n.place, room = n.room, revealed = i.revealed or n.revealed
    from ${rowsOf('items', latest.values())} n where i.id = n.id and i.id = any(${[...latest.keys()]})`.execute(db);
}
