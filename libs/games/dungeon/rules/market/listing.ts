import { refuse, safeInt, type Refusal } from 'rollbook/engine';
import { z } from 'zod';
import { id } from '../fields';
import { itemSchema } from '../items/item';

export const MAX_PRICE = 1_000_000_000;

export const listingSchema = z
  .object({
    id: id('New for each listing, so that a buyer never pays a price that it has not seen.'),
    item: itemSchema.describe('What is for sale.'),
    price: safeInt.describe('In coins.'),
  })
  .meta({ title: 'Listing', description: 'An item on offer in the market.' });

export type Listing = z.infer<typeof listingSchema>;

export const LISTING_GONE = refuse('LISTING_GONE', 'That listing is no longer on the market.');

/** Null for a price that the market takes. */
export function priceRefusal(price: number): Refusal | null {
  if (price < 0) return refuse('NEGATIVE_PRICE', 'A price cannot be negative.');
  if (price > MAX_PRICE) return refuse('PRICE_TOO_HIGH', 'A price is at most 1,000,000,000 coins.');
  if (!Number.isInteger(price)) return refuse('FRACTIONAL_PRICE', 'A price is a whole number of coins.');
  return null;
}
