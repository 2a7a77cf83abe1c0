export { marketProjection } from './books/market.projection';
export { marketTables, type ItemMoveRow, type ItemRow, type LedgerRow } from './books/tables';
export { marketFeature } from './market.feature';
export { newListingId, sellerOf } from './trade/listing-id';
