import { Field, Float, Int, ObjectType } from '@nestjs/graphql';
import { Access, DateTime, SafeInt } from 'rollbook/server';
import { CharacterModel } from '../../characters/character.model';
import { ItemTypeEnum } from '../../characters/enums';

@ObjectType({ description: 'All coins there have been, counted in two ways at one position of the log.' })
@Access('admin')
export class CoinSupply {
  @Field(() => SafeInt, { description: 'By the ledger: dropped by enemies, or given by admins.' })
  made!: number;

  @Field(() => SafeInt, { description: 'By the ledger: lost with a life, or taken by admins.' })
  destroyed!: number;

  @Field(() => SafeInt, { description: "By the characters' own balances." })
  held!: number;

  @Field(() => Boolean, { description: 'Whether made less destroyed is held, and buyers paid what sellers got.' })
  addsUp!: boolean;
}

@ObjectType({ description: 'What happened to coins in one span of time.' })
@Access('admin')
export class CoinFlow {
  @Field(() => DateTime, { description: 'When the span begins.' })
  at!: number;

  @Field(() => SafeInt, { description: 'Coins that came into being.' })
  made!: number;

  @Field(() => SafeInt, { description: 'Coins that vanished.' })
  destroyed!: number;

  @Field(() => SafeInt, { description: 'Coins that changed hands.' })
  traded!: number;
}

@ObjectType({ description: 'What items of one type were sold for.' })
@Access('admin')
export class TypePrices {
  @Field(() => ItemTypeEnum, { description: 'What was sold.' })
  type!: string;

  @Field(() => Int, { description: 'How many.' })
  sales!: number;

  @Field(() => SafeInt, { description: 'The lowest price.' })
  low!: number;

  @Field(() => Float, { description: 'The middle price.' })
  median!: number;

  @Field(() => SafeInt, { description: 'The highest price.' })
  high!: number;
}

export const RICHEST = 10;

@ObjectType({ description: "The state of Dungeon's economy." })
@Access('admin')
export class Economy {
  @Field(() => CoinSupply, { description: 'Over all time.' })
  supply!: CoinSupply;

  @Field(() => [CoinFlow], { description: 'Over the period, in equal spans, oldest first.' })
  flow!: CoinFlow[];

  @Field(() => [TypePrices], { description: 'Over the period, the most sold first.' })
  prices!: TypePrices[];

  @Field(() => [CharacterModel], { description: `The ${RICHEST} characters with the most coins.` })
  richest!: CharacterModel[];
}
