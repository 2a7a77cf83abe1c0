import { z } from 'zod';
import { coinChangeSchema } from '../character/character';
import { id, tagged } from '../fields';
import { itemLabelSchema, itemSchema } from '../items/item';
import { listingSchema } from './listing';

const offer = {
  listing: id('The id of the listing.'),
  item: listingSchema.shape.item,
  price: listingSchema.shape.price,
};
const closing = { listing: offer.listing, item: itemLabelSchema.describe('The item that was listed.') };
const reason = id("The id under which the server keeps the admin's reason.");

export const MARKET_EVENTS = [
  tagged('ItemListed', 'An item went from the backpack into the market.', offer),
  tagged('ListingWithdrawn', 'The owner took a listed item back into the backpack.', closing),
  tagged('ItemBought', 'The character paid for an item, which is now in its backpack.', {
    ...offer,
    seller: id("The id of the seller's character."),
    coins: coinChangeSchema.describe('The coins paid.'),
  }),
  tagged('ItemSold', 'The character was paid for a listed item.', {
    ...offer,
    buyer: id("The id of the buyer's character."),
    coins: coinChangeSchema.describe('The coins received.'),
  }),
  tagged('ListingRemoved', 'An admin took a listing off the market.', {
    ...closing,
    to: z.enum(['BACKPACK', 'LOST_PROPERTY']).meta({ title: 'ReturnPlace', description: 'Where the item went.' }),
    reason,
  }),
  tagged('ItemReclaimed', 'An item went from lost property into the backpack.', { item: itemLabelSchema }),
  tagged('ItemGranted', 'An admin put a new item into the backpack.', { item: itemSchema, reason }),
  tagged('CoinsCorrected', 'An admin gave or took coins.', { coins: coinChangeSchema, reason }),
] as const;
