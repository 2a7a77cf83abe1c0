export { marketProjection } from './books/market.projection';
export { marketTables, type ItemMoveRow, type ItemRow, type LedgerRow, type ListingRow } from './books/tables';
export { FindLedger, LedgerConnection, LedgerKindEnum, LedgerLine } from './find-ledger';
export { FindListings } from './find-listings';
export { ListingConnection, listingModel, ListingModel } from './listing.model';
export { Listings } from './listings';
export { marketFeature, MarketModule } from './market.feature';
export { newListingId, sellerOf } from './trade/listing-id';
