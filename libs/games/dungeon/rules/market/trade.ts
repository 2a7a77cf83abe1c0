import { accept, counted, refuse, type Decision } from 'rollbook/engine';
import type { ActionOf } from '../actions';
import { coinChange, hasFreeSlot, payment } from '../character/character';
import { inOrder, itemChange } from '../character/mortality';
import { TABLES } from '../content/tables';
import type { Event } from '../events/events';
import { withId } from '../ids';
import { labelOf } from '../items/item';
import { BACKPACK_FULL, MARKET_CLOSED, NOT_CARRIED } from '../refusals';
import { isFighting } from '../run/run';
import type { Life } from '../state';
import { LISTING_GONE, priceRefusal } from './listing';

export function listItem(life: Life, { listing, item: itemId, price }: ActionOf<'ListItem'>): Decision<Event> {
  const { backpack, listings, lostProperty } = life.character;
  const badPrice = priceRefusal(price);
  if (badPrice) return badPrice;
  if (isFighting(life.run)) return MARKET_CLOSED;
  const item = withId(backpack, itemId);
  if (!item) return NOT_CARRIED;
  if (withId(listings, listing)) return refuse('LISTING_ID_TAKEN', 'A listing with that id is open already.');
  const limit = TABLES.limits.listings;
  if (listings.length + lostProperty.length >= limit) {
    const counting = lostProperty.length > 0 ? ', counting its lost property' : '';
    return refuse('TOO_MANY_LISTINGS', `A character has at most ${limit} listings${counting}.`);
  }
  return inOrder(life, itemChange('LIST', { type: 'ItemListed', listing, item, price }));
}

export function withdrawListing(life: Life, { listing }: ActionOf<'WithdrawListing'>): Decision<Event> {
  const offer = withId(life.character.listings, listing);
  if (!offer) return LISTING_GONE;
  if (isFighting(life.run)) return MARKET_CLOSED;
  if (!hasFreeSlot(life.character)) return BACKPACK_FULL;
  return inOrder(life, itemChange('WITHDRAW', { type: 'ListingWithdrawn', listing, item: labelOf(offer.item) }));
}

export function buyItem(life: Life, { listing, item, price, seller }: ActionOf<'BuyItem'>): Decision<Event> {
  const { character } = life;
  const badPrice = priceRefusal(price);
  if (badPrice) return badPrice;
  if (withId(character.listings, listing)) return refuse('OWN_LISTING', 'You cannot buy your own listing.');
  if (isFighting(life.run)) return MARKET_CLOSED;
  if (character.coins < price) {
    return refuse('TOO_FEW_COINS', `That costs ${counted(price, 'coin')}, and you have ${character.coins}.`);
  }
  if (!hasFreeSlot(character)) return BACKPACK_FULL;
  const coins = payment(character, price);
  return inOrder(life, itemChange('BUY', { type: 'ItemBought', listing, item, price, seller, coins }));
}

/** The seller is paid wherever it is, even in a fight. */
export function collectPayment({ character }: Life, { listing, buyer }: ActionOf<'CollectPayment'>): Decision<Event> {
  const offer = withId(character.listings, listing);
  if (!offer) return LISTING_GONE;
  const { item, price } = offer;
  return accept({ type: 'ItemSold', listing, item, price, buyer, coins: coinChange(character, price) });
}

export function reclaim(life: Life, itemId: string): Decision<Event> {
  const item = withId(life.character.lostProperty, itemId);
  if (!item) return refuse('NOT_IN_LOST_PROPERTY', 'Lost property holds no such item of yours.');
  if (isFighting(life.run)) return MARKET_CLOSED;
  if (!hasFreeSlot(life.character)) return BACKPACK_FULL;
  return inOrder(life, itemChange('RECLAIM', { type: 'ItemReclaimed', item: labelOf(item) }));
}
