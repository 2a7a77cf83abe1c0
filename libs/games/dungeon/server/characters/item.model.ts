import { Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { Access } from 'rollbook/server';
import { descriptionOf, itemFacts, type Item } from '../../rules';
import { ItemClassEnum, ItemTypeEnum, RarityEnum, TraitEnum } from './enums';

@ObjectType('Bonuses', { description: 'An amount of each of the four values that items change.' })
@Access('anyone')
export class BonusesModel {
  @Field(() => Int, { description: 'Attack.' })
  att!: number;

  @Field(() => Int, { description: 'Defence.' })
  def!: number;

  @Field(() => Int, { description: 'Perception.' })
  per!: number;

  @Field(() => Int, { description: 'Maximum hit points.' })
  hp!: number;
}

@ObjectType('Item', { description: 'An item of Dungeon. It keeps its values whoever owns it.' })
@Access('anyone')
export class ItemModel {
  @Field(() => ID, { description: 'Never changes, and is never used for another item.' })
  id!: string;

  @Field(() => String, { description: 'The names of its trait, type and rarity together.' })
  name!: string;

  @Field(() => String, { description: 'The descriptions of its type, trait and rarity.' })
  description!: string;

  @Field(() => String, { description: 'Its values in one line of text.' })
  facts!: string;

  @Field(() => ItemClassEnum, { description: 'Decides when its bonuses count.' })
  class!: string;

  @Field(() => ItemTypeEnum, { description: 'What it is.' })
  type!: string;

  @Field(() => TraitEnum, { nullable: true, description: 'Its trait, if it has one.' })
  trait!: string | null;

  @Field(() => RarityEnum, { nullable: true, description: 'Its rarity, if it has one.' })
  rarity!: string | null;

  @Field(() => BonusesModel, { description: 'The sum of the bonuses of its type, trait and rarity.' })
  bonuses!: BonusesModel;

  @Field(() => Int, { nullable: true, description: "A weapon's damage." })
  damage!: number | null;

  @Field(() => Int, { nullable: true, description: 'The wounds that food removes.' })
  heals!: number | null;
}

export function itemModel(item: Item): ItemModel {
  return { ...item, description: descriptionOf(item), facts: itemFacts(item) };
}
