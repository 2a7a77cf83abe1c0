import { QueryBus } from '@nestjs/cqrs';
import { ID, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, OptionalArg, type Maybe } from '@rollbook/api';
import { Admin } from '../models';
import { DiceTally, TallyDice } from './tally-dice';

@Resolver(() => Admin)
export class DiceResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField(() => [DiceTally], { description: 'The dice of ended matches, apart from daily challenges.' })
  @Access('admin')
  dice(@OptionalArg('account', ID, "Only the dice that this player's commands threw.") account: Maybe<string>) {
    return this.queries.execute(new TallyDice(account));
  }
}
