import { z } from 'zod';
import {
  ITEM_CLASSES,
  ITEM_LORE,
  ITEM_TYPES,
  RARITIES,
  RARITY_LORE,
  TRAIT_LORE,
  TRAITS,
  type Lore,
} from '../content/item-lore';
import { id, text } from '../fields';
import { bonusesSchema } from './bonuses';

export const itemSchema = z
  .strictObject({
    id: id('Random, and unique among the items of all characters.'),
    name: text('The names of its trait, type and rarity together.'),
    class: z.enum(ITEM_CLASSES).meta({ title: 'ItemClass', description: 'Decides when its bonuses count.' }),
    type: z.enum(ITEM_TYPES).meta({ title: 'ItemType', description: 'What the item is.' }),
    trait: z.enum(TRAITS).meta({ title: 'Trait' }).nullable().describe('Its trait, if it has one.'),
    rarity: z.enum(RARITIES).meta({ title: 'Rarity' }).nullable().describe('Its rarity, if it has one.'),
    bonuses: bonusesSchema.describe('The sum of the bonuses of its type, trait and rarity.'),
    damage: z.int().nullable().describe("A weapon's damage, with its rarity bonus."),
    heals: z.int().nullable().describe('The wounds that food removes.'),
  })
  .meta({ title: 'Item', description: 'An item with all its values, which it keeps whoever owns it.' });

export const itemLabelSchema = z
  .object({ id: itemSchema.shape.id, name: itemSchema.shape.name })
  .meta({ title: 'ItemLabel', description: 'An item that an earlier event gave in full.' });

export type Item = z.infer<typeof itemSchema>;
export type ItemLabel = z.infer<typeof itemLabelSchema>;
export type Recipe = Pick<Item, 'type' | 'trait' | 'rarity'>;

export function labelOf({ id, name }: Item): ItemLabel {
  return { id, name };
}

/** The name and description of the item's type, trait and rarity, in that order. */
export function loreOf({ type, trait, rarity }: Recipe): Lore[] {
  return [ITEM_LORE[type], trait && TRAIT_LORE[trait], rarity && RARITY_LORE[rarity]].filter((part) => part !== null);
}

export function descriptionOf(item: Recipe): string {
  return loreOf(item)
    .map((part) => part.description)
    .join(' ');
}

export function isEquipment(item: Item): boolean {
  return item.class === 'WEAPON' || item.class === 'ARMOUR';
}
