import { sql } from 'kysely';
import { rowsOf, type Projection } from 'rollbook/server';
import { lifeEventsIn, storedTypes } from '../../characters/life';

/** What admins have done to items. It moves no coin, so the coin ledger has no line for it. */
export const itemOrdersProjection: Projection = {
  name: 'item_orders',
  version: 1,
  types: storedTypes('ItemGranted', 'ListingRemoved'),
  tables: `
    create table item_orders (
      position bigint primary key,
      at bigint not null,
      character text collate "C" not null,
      kind text collate "C" not null,
      listing text collate "C",
      item text collate "C" not null,
      reason text collate "C" not null
    );
    create index item_orders_by_character on item_orders (character, position);`,

  async apply(db, events) {
    const rows = lifeEventsIn(events).flatMap(({ position, at, character, event }) => {
      if (event.type !== 'ItemGranted' && event.type !== 'ListingRemoved') return [];
      const what = event.type === 'ItemGranted' ? { kind: 'GRANT' } : { kind: 'REMOVAL', listing: event.listing };
      return { position, at, character, item: event.item.id, reason: event.reason, ...what };
    });
    await sql`insert into item_orders select * from ${rowsOf('item_orders', rows)}`.execute(db);
  },
};
