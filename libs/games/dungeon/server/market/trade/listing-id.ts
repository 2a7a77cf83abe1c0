import { newId, notFound } from 'rollbook/server';

/** The id names the seller, so that a trade finds both its streams with no read model. */
export function newListingId(seller: string): string {
  return `${seller}-${newId()}`;
}

/** For an id that a client sent. */
export function sellerOf(listing: string): string {
  const seller = /^(\w{1,31})-\w{1,31}$/.exec(listing)?.[1];
  if (seller === undefined) throw notFound('listing');
  return seller;
}
