import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, PageArgs } from 'rollbook/server';
import { CharacterModel } from '../characters/character.model';
import { FindLedger, LedgerConnection, LedgerLine } from './find-ledger';
import { ListingModel } from './listing.model';
import { Listings } from './listings';

/** A position before any listing has closed. */
const WHEN_LISTED = 0;

/** What the market adds to a character. */
@Resolver(() => CharacterModel)
export class TraderResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly known: Listings,
  ) {}

  @ResolveField(() => [ListingModel], { description: 'Its open listings, oldest first.' })
  @Access('anyone')
  async listings(@Context() { pace }: ApiRequest, @Parent() character: CharacterModel) {
    // From the same state as the backpack, so that one answer never shows an item in both places, or in neither.
    const offers = (await character.life(pace)).state.character?.listings ?? [];
    return Promise.all(offers.map(({ id }) => this.known.get(id, WHEN_LISTED)));
  }

  @ResolveField(() => LedgerConnection, { description: 'Every change of its coins, newest first.' })
  @Access('anyone')
  ledger(@Parent() { id }: CharacterModel, @Args() page: PageArgs) {
    return this.queries.execute(new FindLedger(id, page));
  }
}

@Resolver(() => LedgerLine)
export class LedgerLineResolver {
  constructor(private readonly listings: Listings) {}

  @ResolveField(() => ListingModel, { nullable: true, description: 'For a PURCHASE or a SALE: what was traded.' })
  @Access('anyone')
  listing(@Parent() { listingId }: LedgerLine) {
    return this.listings.find(listingId);
  }
}
