import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { Access, ApiRequest, CommandIdArg, IdArg, SafeInt, type Maybe } from 'rollbook/server';
import { CharacterModel } from '../../characters/character.model';
import { ListingModel, listingModel } from '../listing.model';
import { BuyListing } from './buy-listing';
import { ListItem } from './list-item';
import { WithdrawListing } from './withdraw-listing';

@Resolver()
export class TradeResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation(() => ListingModel, { description: 'Offers an item of the backpack in the market.' })
  @Access('player')
  async listItem(
    @Context() request: ApiRequest,
    @IdArg('characterId') character: string,
    @IdArg('itemId') item: string,
    @Args('price', { type: () => SafeInt, description: 'In coins, from 0 to 1,000,000,000.' }) price: number,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return listingModel(
      await this.commands.execute(new ListItem(request.sender(commandId), character, { item, price })),
    );
  }

  @Mutation(() => CharacterModel, { description: "Takes a listed item back into its owner's backpack." })
  @Access('player')
  async withdrawListing(
    @Context() request: ApiRequest,
    @IdArg('listingId') listing: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return CharacterModel.of(await this.commands.execute(new WithdrawListing(request.sender(commandId), listing)));
  }

  @Mutation(() => CharacterModel, {
    description: 'Coins and item change hands together or not at all. Answers with the buyer.',
  })
  @Access('player')
  async buyListing(
    @Context() request: ApiRequest,
    @IdArg('characterId') buyer: string,
    @IdArg('listingId') listing: string,
    @CommandIdArg() commandId: Maybe<string>,
  ) {
    return CharacterModel.of(await this.commands.execute(new BuyListing(request.sender(commandId), buyer, listing)));
  }
}
