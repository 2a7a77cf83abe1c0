import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Int, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, Admin, ApiRequest, IdArg, OptionalArg, ReasonedArgs, SafeInt, type Maybe } from 'rollbook/server';
import type { ItemType, Rarity, Trait } from '../../../rules';
import { CharacterModel } from '../../characters/character.model';
import { ItemTypeEnum, RarityEnum, TraitEnum } from '../../characters/enums';
import { sellerOf } from '../../market/trade/listing-id';
import { ActOnCharacter, type CharacterAction } from './act-on-character';
import { BookEntryConnection, BookSearchArgs, FindBookEntries } from './find-book-entries';
import { Economy } from './models';
import { MAX_HOURS, SurveyEconomy } from './survey-economy';
import { ItemLife, TraceItem } from './trace-item';

const DEFAULT_HOURS = 24;

@Resolver(() => Admin)
export class EconomyResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @ResolveField(() => Economy, { description: 'Coins and prices.' })
  @Access('admin')
  economy(
    @OptionalArg('hours', Int, `The period: ${DEFAULT_HOURS} by default, and at most ${MAX_HOURS}.`)
    hours: Maybe<number>,
  ) {
    return this.queries.execute(new SurveyEconomy(hours ?? DEFAULT_HOURS));
  }

  @ResolveField(() => BookEntryConnection, { description: 'The lines of all characters, newest first.' })
  @Access('admin')
  ledger(@Args() search: BookSearchArgs) {
    return this.queries.execute(new FindBookEntries(search));
  }

  @ResolveField(() => ItemLife, {
    nullable: true,
    description: 'Null also for an item that no search has found, while its character lives.',
  })
  @Access('admin')
  item(@IdArg('id') id: string) {
    return this.queries.execute(new TraceItem(id));
  }

  @Mutation(() => CharacterModel, {
    description: "Admins only. The item goes to its seller's backpack, or to lost property. Answers with the seller.",
  })
  @Access('admin')
  removeListing(@Context() request: ApiRequest, @IdArg('listingId') listing: string, @Args() args: ReasonedArgs) {
    return this.#act(request, sellerOf(listing), { type: 'RemoveListing', listing }, args);
  }

  @Mutation(() => CharacterModel, { description: "Admins only. Puts a new item into a character's backpack." })
  @Access('admin')
  grantItem(
    @Context() request: ApiRequest,
    @IdArg('characterId') id: string,
    @Args('type', { type: () => ItemTypeEnum }) itemType: ItemType,
    @OptionalArg('trait', TraitEnum) trait: Maybe<Trait>,
    @OptionalArg('rarity', RarityEnum) rarity: Maybe<Rarity>,
    @Args() args: ReasonedArgs,
  ) {
    return this.#act(request, id, { type: 'GrantItem', itemType, trait: trait ?? null, rarity: rarity ?? null }, args);
  }

  @Mutation(() => CharacterModel, { description: 'Admins only. Gives coins, or takes them when negative.' })
  @Access('admin')
  correctCoins(
    @Context() request: ApiRequest,
    @IdArg('characterId') id: string,
    @Args('amount', { type: () => SafeInt }) amount: number,
    @Args() args: ReasonedArgs,
  ) {
    return this.#act(request, id, { type: 'CorrectCoins', amount }, args);
  }

  #act(request: ApiRequest, id: string, action: CharacterAction, { reason, commandId }: ReasonedArgs) {
    return this.commands.execute(new ActOnCharacter(request.sender(commandId), id, action, reason));
  }
}
