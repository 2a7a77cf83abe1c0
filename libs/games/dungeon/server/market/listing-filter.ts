import { Field, InputType, Int } from '@nestjs/graphql';
import { sql, type RawBuilder } from 'kysely';
import { SafeInt, typedText, type Maybe } from 'rollbook/server';
import type { ItemClass, ItemType, Rarity, Trait } from '../../rules';
import { ItemClassEnum, ItemTypeEnum, RarityEnum, TraitEnum } from '../characters/enums';
import { recipesNamed } from './recipes';

const MAX_TEXT_LENGTH = 100;

@InputType({ description: 'A listing must meet all that is given.' })
export class ListingFilter {
  @Field(() => ItemClassEnum, { nullable: true, description: "The item's class." })
  class?: Maybe<ItemClass>;

  @Field(() => ItemTypeEnum, { nullable: true, description: "The item's type." })
  type?: Maybe<ItemType>;

  @Field(() => TraitEnum, { nullable: true, description: "The item's trait." })
  trait?: Maybe<Trait>;

  @Field(() => RarityEnum, { nullable: true, description: "The item's rarity." })
  rarity?: Maybe<Rarity>;

  @Field(() => Int, { nullable: true, description: 'The least ATT bonus.' })
  minAtt?: Maybe<number>;

  @Field(() => Int, { nullable: true, description: 'The least DEF bonus.' })
  minDef?: Maybe<number>;

  @Field(() => Int, { nullable: true, description: 'The least PER bonus.' })
  minPer?: Maybe<number>;

  @Field(() => Int, { nullable: true, description: 'The least HP bonus.' })
  minHp?: Maybe<number>;

  @Field(() => SafeInt, { nullable: true, description: 'The lowest price.' })
  minPrice?: Maybe<number>;

  @Field(() => SafeInt, { nullable: true, description: 'The highest price.' })
  maxPrice?: Maybe<number>;

  @Field(() => String, {
    nullable: true,
    description: `Words that are all in the item's name, in any order and case. At most ${MAX_TEXT_LENGTH} characters.`,
  })
  text?: Maybe<string>;
}

export function conditionsOf(filter: ListingFilter): RawBuilder<unknown>[] {
  const text = typedText(filter.text ?? '', { what: 'A search', max: MAX_TEXT_LENGTH, mayBeEmpty: true });
  const given = (value: unknown, condition: string) => (value == null ? [] : sql`${sql.raw(condition)} ${value}`);
  return [
    given(filter.class, 'class ='),
    given(filter.type, 'type ='),
    given(filter.trait, 'trait ='),
    given(filter.rarity, 'rarity ='),
    given(filter.minAtt, 'att >='),
    given(filter.minDef, 'def >='),
    given(filter.minPer, 'per >='),
    given(filter.minHp, 'hp >='),
    given(filter.minPrice, 'price >='),
    given(filter.maxPrice, 'price <='),
    text === '' ? [] : sql`recipe = any(${recipesNamed(text)})`,
  ].flat();
}
