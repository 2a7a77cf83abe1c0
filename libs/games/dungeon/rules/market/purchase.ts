import type { Refusal } from 'rollbook/engine';
import type { ActionOf } from '../actions';
import { withId } from '../ids';
import type { State } from '../state';
import { LISTING_GONE } from './listing';

/** The two halves of a purchase. They must be stored together or not at all. */
export interface Purchase {
  readonly accepted: true;
  readonly forBuyer: ActionOf<'BuyItem'>;
  readonly forSeller: ActionOf<'CollectPayment'>;
}

export interface Deal {
  readonly listing: string;
  /** Character ids. That they belong to different accounts is for the server to check. */
  readonly buyer: string;
  readonly seller: string;
}

/** Takes item and price from the seller's own state, so that the halves cannot disagree. */
export function purchaseFrom(sellerState: State, { listing, buyer, seller }: Deal): Purchase | Refusal {
  const offer = withId(sellerState.character?.listings ?? [], listing);
  if (!offer) return LISTING_GONE;
  return {
    accepted: true,
    forBuyer: { type: 'BuyItem', listing, item: offer.item, price: offer.price, seller },
    forSeller: { type: 'CollectPayment', listing, buyer },
  };
}
