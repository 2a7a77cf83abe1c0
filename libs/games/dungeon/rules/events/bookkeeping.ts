import type { CoinChange } from '../character/character';
import { idsOf } from '../ids';
import type { Item } from '../items/item';
import type { Event } from './events';

export const ITEM_PLACES = ['HIDDEN', 'FLOOR', 'BACKPACK', 'IN_EFFECT', 'MARKET', 'LOST_PROPERTY', 'GONE'] as const;
export type ItemPlace = (typeof ITEM_PLACES)[number];

/** An item's new place, with the character in whose match the event is. */
export interface ItemMove {
  readonly item: string;
  readonly place: ItemPlace;
  /** The number of the room, for HIDDEN and FLOOR. */
  readonly room: number | null;
}

/** The event's line in the coin ledger. */
export function coinChangeOf(event: Event): CoinChange | null {
  return 'coins' in event ? event.coins : null;
}

/** The items that come into being with a stored event. Hidden ones are among them, and are secret. */
export function itemsCreatedBy(event: Event): Item[] {
  if (event.type === 'CharacterCreated') return [event.weapon, event.ration];
  if (event.type === 'RoomDiscovered') return [...event.items, ...event.hiddenItems];
  return event.type === 'ItemGranted' ? [event.item] : [];
}

/** Only the buyer's event moves a sold item, so the halves of a purchase may be read in either order. */
export function itemMovesOf(event: Event): ItemMove[] {
  switch (event.type) {
    case 'CharacterCreated':
      return moves([event.weapon.id, event.ration.id], 'BACKPACK');
    case 'RoomDiscovered': {
      const { items, hiddenItems, room } = event;
      return [...moves(idsOf(items), 'FLOOR', room.number), ...moves(idsOf(hiddenItems), 'HIDDEN', room.number)];
    }
    case 'RoomSearched':
      return event.item ? moves([event.item.id], 'FLOOR', event.room) : [];
    case 'ItemDropped':
      return moves([event.item.id], event.room === null ? 'GONE' : 'FLOOR', event.room);
    case 'ItemPickedUp':
    case 'ItemBought':
    case 'ItemGranted':
    case 'ItemReclaimed':
    case 'ListingWithdrawn':
      return moves([event.item.id], 'BACKPACK');
    case 'ConsumableUsed':
      return moves([event.item.id], 'IN_EFFECT');
    case 'ItemListed':
      return moves([event.item.id], 'MARKET');
    case 'ListingRemoved':
      return moves([event.item.id], event.to);
    case 'FoodEaten':
      return moves([event.item.id], 'GONE');
    case 'ConsumablesWoreOff':
      return moves(idsOf(event.items), 'GONE');
    case 'RunEnded':
      return moves(event.leftBehind, 'GONE');
    case 'CharacterDied':
    case 'CharacterRetired':
    case 'CharacterExpelled':
      return moves(event.items, 'GONE');
    default:
      return [];
  }
}

/** The ids of the listings that leave the market with the event. Only ItemListed opens one. */
export function listingsClosedBy(event: Event): string[] {
  if ('listings' in event) return event.listings;
  const closes = event.type === 'ItemSold' || event.type === 'ListingWithdrawn' || event.type === 'ListingRemoved';
  return closes ? [event.listing] : [];
}

function moves(items: readonly string[], place: ItemPlace, room: number | null = null): ItemMove[] {
  return items.map((item) => ({ item, place, room }));
}
