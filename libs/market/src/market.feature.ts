import { Module } from '@nestjs/common';
import { AccountsModule } from '@rollbook/accounts';
import type { Feature } from '@rollbook/api';
import { CharactersModule } from '@rollbook/characters';
import { MatchesModule } from '@rollbook/matches';
import { itemsInOnePlace, ledgerBalances } from './books/checks';
import { marketProjection } from './books/market.projection';
import { FindLedgerHandler } from './find-ledger';
import { FindListingsHandler } from './find-listings';
import { Listings } from './listings';
import { AccountListingsResolver, MarketResolver } from './market.resolver';
import { NewsResolver } from './news.resolver';
import { FindPriceHistoryHandler } from './price-history';
import { BuyListingHandler } from './trade/buy-listing';
import { ListItemHandler } from './trade/list-item';
import { TradeResolver } from './trade/trade.resolver';
import { WithdrawListingHandler } from './trade/withdraw-listing';
import { LedgerLineResolver, TraderResolver } from './trader.resolver';

@Module({
  imports: [AccountsModule, CharactersModule, MatchesModule],
  providers: [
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
  ],
})
class MarketModule {}

export const marketFeature: Feature = {
  module: MarketModule,
  projections: [marketProjection],
  checks: [ledgerBalances, itemsInOnePlace],
};
