import { safeInt } from 'rollbook/engine';
import { z } from 'zod';
import { id, int, tagged } from '../fields';
import { itemLabelSchema, itemSchema } from '../items/item';
import { attributesSchema, coinChangeSchema } from './character';
import { deathSchema } from './death';

const item = itemLabelSchema.describe('The item.');

const estate = {
  xp: safeInt.describe('The final XP.'),
  coins: coinChangeSchema.describe('The coins that vanish.'),
  items: z.array(z.string()).describe('The ids of the items that vanish, listed ones too.'),
  listings: z.array(z.string()).describe('The ids of the listings that vanish.'),
};

export const CHARACTER_EVENTS = [
  tagged('AttributesRolled', '3d6 were rolled five times.', {
    rolls: z.array(z.int()).describe('The five totals.'),
  }),
  tagged('CharacterCreated', 'The character was made, with no coins and no XP.', {
    profile: id('The id under which the server keeps the name and description.'),
    attributes: attributesSchema,
    weapon: itemSchema.describe('The first weapon, which is equipped.'),
    ration: itemSchema.describe('The first food.'),
  }),
  tagged('ItemDropped', 'An item left the backpack.', {
    item,
    room: z.int().nullable().describe('The room where it lies; null between runs, when it is gone for good.'),
  }),
  tagged('ItemEquipped', 'A weapon or armour was equipped.', {
    item,
    replaced: itemLabelSchema.nullable().describe('The item that was unequipped for it.'),
  }),
  tagged('ItemUnequipped', 'A weapon or armour was put away.', { item }),
  tagged('FoodEaten', 'Food was eaten, and is gone.', { item, healed: int('The wounds removed.') }),
  tagged('ConsumableUsed', 'A consumable left the backpack and took effect.', { item }),
  tagged('ConsumablesWoreOff', 'The used consumables wore off, and are gone.', {
    items: z.array(itemLabelSchema).describe('The consumables.'),
  }),
  tagged('CharacterDied', 'The character died, for good.', { death: deathSchema, ...estate }),
  tagged('CharacterRetired', 'The player retired the character.', estate),
  tagged('CharacterExpelled', "An admin aborted the character's match.", estate),
] as const;
