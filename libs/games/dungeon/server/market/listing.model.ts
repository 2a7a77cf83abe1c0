import { Field, ID, ObjectType } from '@nestjs/graphql';
import { Access, connectionOf, DateTime, enumOf, SafeInt } from 'rollbook/server';
import { itemModel, ItemModel } from '../characters/item.model';
import { LISTING_STATUSES, type ListingRow, type ListingStatus } from './books/tables';

export const ListingStatusEnum = enumOf(
  'ListingStatus',
  LISTING_STATUSES,
  "What became of a listing. REMOVED is by an admin, and VANISHED is with the end of its seller's life.",
);

@ObjectType('Listing', { description: 'An item that is, or was, on offer in the market.' })
@Access('anyone')
export class ListingModel {
  @Field(() => ID, { description: 'New for each listing, so that a buyer never pays a price that it has not seen.' })
  id!: string;

  @Field(() => ItemModel, { description: 'What is for sale.' })
  item!: ItemModel;

  @Field(() => SafeInt, { description: 'In coins.' })
  price!: number;

  @Field(() => ListingStatusEnum, { description: 'Only an OPEN one can be bought or withdrawn.' })
  status!: ListingStatus;

  @Field(() => DateTime, { description: 'When it came on the market.' })
  listedAt!: number;

  @Field(() => DateTime, { nullable: true, description: 'When it was sold, or left the market in another way.' })
  closedAt!: number | null;

  sellerId!: string;
  buyerId!: string | null;
}

export const ListingConnection = connectionOf(ListingModel, 'Listing');

/** With `asOf`, the listing as it was just after that position of the log. */
export function listingModel(row: ListingRow, asOf = Infinity): ListingModel {
  const offer = {
    id: row.id,
    item: itemModel(row.item),
    price: row.price,
    listedAt: row.listed_at,
    sellerId: row.seller,
  };
  return row.closed_position === null || row.closed_position > asOf
    ? { ...offer, status: 'OPEN', closedAt: null, buyerId: null }
    : { ...offer, status: row.status, closedAt: row.closed_at, buyerId: row.buyer };
}
