import { Field, Int, ObjectType } from '@nestjs/graphql';
import { Access } from 'rollbook/server';
import { dungeon } from '../../rules';
import { BonusReasonEnum } from './enums';
import { BonusesModel, itemModel, ItemModel } from './item.model';
import type { Life } from './life';

@ObjectType('Attributes', { description: 'The four rolls that a character was made from, each from 3 to 18.' })
@Access('anyone')
class AttributesModel {
  @Field(() => Int, { description: 'Half of it goes into ATT.' })
  strength!: number;

  @Field(() => Int, { description: 'Gives PER.' })
  intellect!: number;

  @Field(() => Int, { description: 'Half of it goes into ATT, and half into DEF.' })
  agility!: number;

  @Field(() => Int, { description: 'Gives max HP. Half of it goes into DEF, and half is the size of the backpack.' })
  constitution!: number;
}

@ObjectType('BonusSource', { description: 'An item whose bonuses count now.' })
@Access('anyone')
class BonusSourceModel {
  @Field(() => ItemModel, { description: 'The item, with its bonuses.' })
  item!: ItemModel;

  @Field(() => BonusReasonEnum, { description: 'Why they count.' })
  because!: string;
}

@ObjectType('CharacterSheet', { description: "A character's derived values, and where each comes from." })
@Access('anyone')
export class SheetModel {
  @Field(() => AttributesModel, { description: 'What it was made with.' })
  attributes!: AttributesModel;

  @Field(() => BonusesModel, { description: 'ATT, DEF, PER and max HP from the attributes alone.' })
  base!: BonusesModel;

  @Field(() => [BonusSourceModel], { description: 'The items that add to the base.' })
  sources!: BonusSourceModel[];

  @Field(() => Int, { description: 'Attack, with all bonuses.' })
  att!: number;

  @Field(() => Int, { description: 'Defence, with all bonuses.' })
  def!: number;

  @Field(() => Int, { description: 'Perception, with all bonuses.' })
  per!: number;

  @Field(() => Int, { description: 'Maximum hit points, with all bonuses.' })
  maxHp!: number;

  @Field(() => Int, { description: 'Max HP less wounds. The character dies at 0.' })
  hp!: number;

  @Field(() => Int, { description: 'What its hit deals.' })
  damage!: number;

  @Field(() => Int, { description: 'How many items its backpack holds.' })
  capacity!: number;

  @Field(() => Int, { description: 'The difficulty at which its next run would start.' })
  difficulty!: number;

  @Field(() => Boolean, { description: 'Whether it is in a run.' })
  inRun!: boolean;

  @Field(() => Boolean, { description: 'Whether it may list, withdraw and buy now.' })
  marketOpen!: boolean;
}

export function sheetOf({ state }: Life): SheetModel {
  const { character, run, marketOpen } = dungeon.view(state, 'spectator');
  if (!character || !state.character) throw new Error('A character that is not made has no sheet.');
  const held = [...state.character.backpack, ...state.character.inEffect];
  const sources = character.sources.flatMap(({ item, because }) =>
    held.filter(({ id }) => id === item.id).map((source) => ({ item: itemModel(source), because })),
  );
  return { ...character, sources, inRun: run !== null, marketOpen };
}
