import { QueryBus } from '@nestjs/cqrs';
import { Args, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, enumOf, IdArg, OptionalArg, PageArgs, Profile, type Maybe } from 'rollbook/server';
import type { ItemType, Rarity, Trait } from '../../rules';
import { CharacterModel } from '../characters/character.model';
import { Characters } from '../characters/characters';
import { ItemTypeEnum, RarityEnum, TraitEnum } from '../characters/enums';
import type { ListingStatus } from './books/tables';
import { FindListings, MARKET_ORDERS, type ListingOrder } from './find-listings';
import { ListingFilter } from './listing-filter';
import { ListingConnection, ListingModel, ListingStatusEnum } from './listing.model';
import { Listings } from './listings';
import { FindPriceHistory, MAX_HISTORY_DAYS, PriceDay } from './price-history';

const DEFAULT_HISTORY_DAYS = 30;

const ListingOrderEnum = enumOf('ListingOrder', MARKET_ORDERS, 'Which listings come first.');

@Resolver(() => ListingModel)
export class MarketResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly listings: Listings,
    private readonly characters: Characters,
  ) {}

  @Query(() => ListingConnection, { description: 'Open listings, newest first unless `order` is given.' })
  @Access('anyone')
  market(
    @OptionalArg('filter', ListingFilter) filter: Maybe<ListingFilter>,
    @OptionalArg('order', ListingOrderEnum) order: Maybe<ListingOrder>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindListings({ status: 'OPEN', filter, order: order ?? 'NEWEST' }, page));
  }

  @Query(() => ListingModel, { nullable: true, description: 'One listing, open or not.' })
  @Access('anyone')
  listing(@IdArg('id') id: string) {
    return this.listings.find(id);
  }

  @Query(() => ListingConnection, { description: 'Listings that were sold, the latest sale first.' })
  @Access('anyone')
  sales(@OptionalArg('filter', ListingFilter) filter: Maybe<ListingFilter>, @Args() page: PageArgs) {
    return this.queries.execute(new FindListings({ status: 'SOLD', filter, order: 'LAST_CLOSED' }, page));
  }

  @Query(() => [PriceDay], { description: 'What items of a type were sold for: each day with a sale, oldest first.' })
  @Access('anyone')
  priceHistory(
    @Args('type', { type: () => ItemTypeEnum }) type: ItemType,
    @OptionalArg('trait', TraitEnum) trait: Maybe<Trait>,
    @OptionalArg('rarity', RarityEnum) rarity: Maybe<Rarity>,
    @OptionalArg('days', Int, `Today included: ${DEFAULT_HISTORY_DAYS} by default, and at most ${MAX_HISTORY_DAYS}.`)
    days: Maybe<number>,
  ) {
    return this.queries.execute(new FindPriceHistory({ type, trait, rarity }, days ?? DEFAULT_HISTORY_DAYS));
  }

  @ResolveField(() => CharacterModel, { description: 'Who listed it, as it is now.' })
  @Access('anyone')
  seller(@Parent() { sellerId }: ListingModel) {
    return this.characters.get(sellerId);
  }

  @ResolveField(() => CharacterModel, { nullable: true, description: 'Who bought it, as it is now.' })
  @Access('anyone')
  buyer(@Parent() { buyerId }: ListingModel) {
    return buyerId === null ? null : this.characters.get(buyerId);
  }
}

@Resolver(() => Profile)
export class AccountListingsResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => ListingConnection, { description: 'The listings of all its characters, newest first.' })
  @Access('anyone')
  listings(
    @Parent() { id }: Profile,
    @Args('status', {
      type: () => ListingStatusEnum,
      nullable: true,
      defaultValue: 'OPEN',
      description: 'Null for all.',
    })
    status: Maybe<ListingStatus>,
    @Args() page: PageArgs,
  ) {
    return this.queries.execute(new FindListings({ account: id, status, order: 'NEWEST' }, page));
  }
}
