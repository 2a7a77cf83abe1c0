import type { Sql } from 'rollbook/server';
import type { EnemyType, Event, Item, ItemClass, ItemPlace, ItemType } from '../../../rules';
import type { Rarity, Trait } from '../../../rules';

export const LISTING_STATUSES = ['OPEN', 'SOLD', 'WITHDRAWN', 'REMOVED', 'VANISHED'] as const;
export type ListingStatus = (typeof LISTING_STATUSES)[number];

export const LEDGER_KINDS = ['LOOT', 'PURCHASE', 'SALE', 'CORRECTION', 'FORFEIT'] as const;
export type LedgerKind = (typeof LEDGER_KINDS)[number];

/** Every listing there has been. The item's values are columns too, for filters and orders. */
export interface ListingRow {
  id: string;
  position: number;
  seller: string;
  account: string;
  price: number;
  listed_at: number;
  status: ListingStatus;
  closed_position: number | null;
  closed_at: number | null;
  buyer: string | null;
  item_id: string;
  class: ItemClass;
  type: ItemType;
  trait: Trait | null;
  rarity: Rarity | null;
  recipe: string;
  att: number;
  def: number;
  per: number;
  hp: number;
  item: Item;
}

/** A trade is two lines with one `listing`. All other lines make or destroy coins. */
export interface LedgerRow {
  position: number;
  character: string;
  at: number;
  kind: LedgerKind;
  amount: number;
  balance: number;
  listing: string | null;
  counterparty: string | null;
  enemy: EnemyType | null;
  /** The id of an admin's text. */
  reason: string | null;
}

/** Every item there has been, and where it is now. */
export interface ItemRow {
  id: string;
  position: number;
  created_at: number;
  character: string;
  place: ItemPlace;
  room: number | null;
  /** False for an item that no search has found, even once it is gone. Such a row and its moves are secret. */
  revealed: boolean;
  item: Item;
}

export interface ItemMoveRow {
  item: string;
  position: number;
  at: number;
  event: Event['type'];
  character: string;
  place: ItemPlace;
  room: number | null;
}

export type MarketTables = { listings: ListingRow; coin_ledger: LedgerRow; items: ItemRow; item_moves: ItemMoveRow };

export const marketTables = (db: Sql) => db.withTables<MarketTables>();

const SORTED_BY = ['position', 'price', 'att', 'def', 'per', 'hp'];
const FILTERED_BY = ['class', 'rarity', 'type', 'trait'];

/**
 * The index for one sort order. It also holds every column that is filtered on, so a filter reads no row that fails it.
 */
function openListingsBy(column: string): string {
  const columns = [...new Set([column, ...SORTED_BY, ...FILTERED_BY])].join(', ');
  return `create index open_listings_by_${column} on listings (${columns}) where status = 'OPEN';`;
}

export const MARKET_TABLES = `
  create table listings (
    id text collate "C" primary key,
    position bigint not null,
    seller text collate "C" not null,
    account text collate "C" not null,
    price bigint not null,
    listed_at bigint not null,
    status text collate "C" not null,
    closed_position bigint,
    closed_at bigint,
    buyer text collate "C",
    item_id text collate "C" not null,
    class text collate "C" not null,
    type text collate "C" not null,
    trait text collate "C",
    rarity text collate "C",
    recipe text collate "C" not null,
    att integer not null,
    def integer not null,
    per integer not null,
    hp integer not null,
    item jsonb not null
  );
  create index listings_by_account on listings (account, position);
  ${SORTED_BY.map(openListingsBy).join('\n')}
  create index open_listings_by_recipe on listings (recipe) where status = 'OPEN';
  create index open_listings_by_kind on listings (class, rarity, type, trait) where status = 'OPEN';
  create index sales on listings (closed_position) where status = 'SOLD';
  create index sales_by_type on listings (type, closed_position) where status = 'SOLD';
  create index sales_by_day on listings (type, closed_at) where status = 'SOLD';

  create table coin_ledger (
    position bigint primary key,
    character text collate "C" not null,
    at bigint not null,
    kind text collate "C" not null,
    amount bigint not null,
    balance bigint not null,
    listing text collate "C",
    counterparty text collate "C",
    enemy text collate "C",
    reason text collate "C"
  );
  create index coin_ledger_by_character on coin_ledger (character, position);
  create index coin_ledger_by_listing on coin_ledger (listing) where listing is not null;
  create index coin_ledger_by_time on coin_ledger (at);

  create table items (
    id text collate "C" primary key,
    position bigint not null,
    created_at bigint not null,
    character text collate "C" not null,
    place text collate "C" not null,
    room integer,
    revealed boolean not null,
    item jsonb not null
  ) with (fillfactor = 90);

  create table item_moves (
    item text collate "C" not null,
    position bigint not null,
    at bigint not null,
    event text collate "C" not null,
    character text collate "C" not null,
    place text collate "C" not null,
    room integer,
    primary key (item, position)
  );`;
