import { defineServer } from 'rollbook/server';
import { ActOnCharacterHandler } from './server/admin/economy/act-on-character';
import { EconomyResolver } from './server/admin/economy/economy.resolver';
import { FindBookEntriesHandler } from './server/admin/economy/find-book-entries';
import { itemOrdersProjection } from './server/admin/economy/item-orders.projection';
import { SurveyEconomyHandler } from './server/admin/economy/survey-economy';
import { TraceItemHandler } from './server/admin/economy/trace-item';
import { CountDeathsHandler } from './server/admin/runs/count-deaths';
import { DungeonsResolver } from './server/admin/runs/dungeons.resolver';
import { FindAllRunsHandler } from './server/admin/runs/find-all-runs';
import { MapRunHandler } from './server/admin/runs/map-run';
import { CharacterResolver, MatchCharacterResolver } from './server/characters/character.resolver';
import { Characters } from './server/characters/characters';
import { charactersProjection } from './server/characters/characters.projection';
import { coinsAddUp } from './server/characters/checks';
import { CreateCharacterHandler } from './server/characters/create-character';
import { FindCharactersHandler } from './server/characters/find-characters';
import { FindRunsHandler } from './server/characters/find-runs';
import { Lives } from './server/characters/lives';
import { RollAttributesHandler } from './server/characters/roll-attributes';
import { RosterResolver } from './server/characters/roster.resolver';
import { SeatNaming } from './server/characters/seat-naming';
import { adventure } from './server/demo';
import { exportAccount } from './server/export-account';
import { itemsInOnePlace, ledgerBalances } from './server/market/books/checks';
import { marketProjection } from './server/market/books/market.projection';
import { FindLedgerHandler } from './server/market/find-ledger';
import { FindListingsHandler } from './server/market/find-listings';
import { Listings } from './server/market/listings';
import { AccountListingsResolver, MarketResolver } from './server/market/market.resolver';
import { NewsResolver } from './server/market/news.resolver';
import { FindPriceHistoryHandler } from './server/market/price-history';
import { BuyListingHandler } from './server/market/trade/buy-listing';
import { ListItemHandler } from './server/market/trade/list-item';
import { TradeResolver } from './server/market/trade/trade.resolver';
import { WithdrawListingHandler } from './server/market/trade/withdraw-listing';
import { LedgerLineResolver, TraderResolver } from './server/market/trader.resolver';

const CHARACTERS = [
  CharacterResolver,
  Characters,
  CreateCharacterHandler,
  FindCharactersHandler,
  FindRunsHandler,
  Lives,
  MatchCharacterResolver,
  RollAttributesHandler,
  RosterResolver,
  SeatNaming,
];
const MARKET = [
  AccountListingsResolver,
  BuyListingHandler,
  FindLedgerHandler,
  FindListingsHandler,
  FindPriceHistoryHandler,
  LedgerLineResolver,
  Listings,
  ListItemHandler,
  MarketResolver,
  NewsResolver,
  TradeResolver,
  TraderResolver,
  WithdrawListingHandler,
];
const ADMIN = [
  ActOnCharacterHandler,
  CountDeathsHandler,
  DungeonsResolver,
  EconomyResolver,
  FindAllRunsHandler,
  FindBookEntriesHandler,
  MapRunHandler,
  SurveyEconomyHandler,
  TraceItemHandler,
];

export default defineServer({
  providers: [...CHARACTERS, ...MARKET, ...ADMIN],
  projections: [charactersProjection, marketProjection, itemOrdersProjection],
  checks: [coinsAddUp, ledgerBalances, itemsInOnePlace],
  exportAccount,
  demo: adventure,
});
