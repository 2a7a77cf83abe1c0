import { sql } from 'kysely';
import { rowsOf, type Sql } from 'rollbook/server';
import { listingsClosedBy, type Event } from '../../../rules';
import { LIFE_ENDINGS, type LifeEvent } from '../../characters/life';
import { recipeKey } from '../recipes';
import type { ListingRow, ListingStatus } from './tables';

export const LISTING_EVENTS = [
  'ItemListed',
  'ItemSold',
  'ListingWithdrawn',
  'ListingRemoved',
  ...LIFE_ENDINGS,
] as const;

const STATUS_AFTER: Partial<Record<Event['type'], ListingStatus>> = {
  ItemListed: 'OPEN',
  ItemSold: 'SOLD',
  ListingWithdrawn: 'WITHDRAWN',
  ListingRemoved: 'REMOVED',
};

/** The listings that an event changes, and what it makes of them. */
export function listingChangeOf(event: Event): { ids: string[]; status: ListingStatus } {
  const ids = event.type === 'ItemListed' ? [event.listing] : listingsClosedBy(event);
  return { ids, status: STATUS_AFTER[event.type] ?? 'VANISHED' };
}

/** The rows of the listings that the events open. Only its owner can list for a character. */
export function listingsOpenedBy(events: readonly LifeEvent[]): ListingRow[] {
  return events.flatMap(({ character: seller, position, at, sentBy, event }) => {
    if (event.type !== 'ItemListed') return [];
    const { listing: id, item, price } = event;
    const { type, trait, rarity, bonuses } = item;
    const values = { item_id: item.id, class: item.class, type, trait, rarity, recipe: recipeKey(item), ...bonuses };
    const open = { status: 'OPEN', closed_position: null, closed_at: null, buyer: null } as const;
    return { id, position, seller, account: sentBy ?? '', price, listed_at: at, item, ...values, ...open };
  });
}

export function closingsBy(events: readonly LifeEvent[]) {
  return events.flatMap(({ position, at, event }) => {
    const { ids, status } = listingChangeOf(event);
    if (status === 'OPEN') return [];
    const buyer = event.type === 'ItemSold' ? event.buyer : null;
    return ids.map((id) => ({ id, status, closed_position: position, closed_at: at, buyer }));
  });
}

export async function keepListings(db: Sql, events: readonly LifeEvent[]): Promise<void> {
  const opened = listingsOpenedBy(events);
  if (opened.length > 0) await sql`insert into listings select * from ${rowsOf('listings', opened)}`.execute(db);
  const closed = closingsBy(events);
  if (closed.length === 0) return;
  await sql`
    update listings l set status = c.status, closed_position = c.closed_position, closed_at = c.closed_at, buyer = c.buyer
    from ${rowsOf('listings', closed)} c where l.id = c.id and l.id = any(${closed.map(({ id }) => id)})`.execute(db);
}
