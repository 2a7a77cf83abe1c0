import type { Projection } from 'rollbook/server';
import { COIN_EVENTS, lifeEventsIn, storedTypes } from '../../characters/life';
import { ITEM_EVENTS, keepItems } from './items';
import { keepLedger } from './ledger';
import { keepListings, LISTING_EVENTS } from './listings';
import { MARKET_TABLES } from './tables';

/** Listings, coins and items are one projection, so that no reader sees one half of a trade. */
export const marketProjection: Projection = {
  name: 'market',
  version: 2,
  types: storedTypes(...LISTING_EVENTS, ...COIN_EVENTS, ...ITEM_EVENTS),
  tables: MARKET_TABLES,

  async apply(db, stored) {
    const events = lifeEventsIn(stored);
    await keepListings(db, events);
    await keepLedger(db, events);
    await keepItems(db, events);
  },
};
