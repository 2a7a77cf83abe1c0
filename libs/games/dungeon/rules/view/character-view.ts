import { safeInt } from 'rollbook/engine';
import { z } from 'zod';
import { attributesSchema, capacityOf, carrying, isEquipped, partedWith } from '../character/character';
import { activeItemsOf, baseValuesOf, difficultyFor, hpOf, survives, valuesOf } from '../character/values';
import { flag, int, text } from '../fields';
import { bonusesSchema } from '../items/bonuses';
import { descriptionOf, itemLabelSchema, itemSchema, labelOf, type Item } from '../items/item';
import { listingSchema } from '../market/listing';
import { damageOf } from '../run/combat';
import type { Life } from '../state';

const described = { ...itemSchema.shape, description: text('The descriptions of its type, trait and rarity.') };

export const itemViewSchema = z.object(described).meta({ title: 'ItemView', description: 'An item to look at.' });

const carriedItemSchema = z
  .object({
    ...described,
    equipped: flag('Whether it is the weapon or armour in use.'),
    fatalToList: flag('Whether the character would die of listing it.'),
  })
  .meta({ title: 'CarriedItem', description: 'An item in the backpack.' });

const ownListingSchema = z
  .object({
    ...listingSchema.shape,
    item: itemViewSchema.describe('What is for sale.'),
    fatalToWithdraw: flag('Whether the character would die of taking it back.'),
  })
  .meta({ title: 'OwnListing', description: "One of the character's open listings." });

const bonusSourceSchema = z
  .object({
    item: itemLabelSchema.describe('The item that gives the bonuses.'),
    because: z.enum(['EQUIPPED', 'CARRIED', 'USED']).meta({ title: 'BonusReason', description: 'Why they count.' }),
    bonuses: bonusesSchema.describe('What the item adds.'),
  })
  .meta({ title: 'BonusSource', description: 'An item whose bonuses count now.' });

export const characterViewSchema = z
  .object({
    profile: text('The id under which the server keeps the name and description.'),
    attributes: attributesSchema,
    base: bonusesSchema.describe('ATT, DEF, PER and max HP from the attributes alone.'),
    sources: z.array(bonusSourceSchema).describe('Where each bonus comes from.'),
    att: int('Attack, with all bonuses.'),
    def: int('Defence, with all bonuses.'),
    per: int('Perception, with all bonuses.'),
    maxHp: int('Maximum hit points, with all bonuses.'),
    wounds: int('Only food removes them.'),
    hp: int('Max HP less wounds. The character dies at 0.'),
    damage: int('What a hit by the character deals.'),
    coins: safeInt.describe('The coins held.'),
    xp: safeInt.describe('The XP of all finished runs.'),
    runsFinished: int('How many runs the character has survived.'),
    difficulty: int('The difficulty at which its next run would start.'),
    capacity: int('How many items the backpack holds, equipped ones included.'),
    backpack: z.array(carriedItemSchema).describe('The items carried.'),
    listings: z.array(ownListingSchema).describe('The items on offer in the market.'),
    lostProperty: z.array(itemViewSchema).describe('Items that an admin took off the market, waiting to be reclaimed.'),
  })
  .meta({ title: 'CharacterView', description: 'A character with its derived values and belongings.' });

export type ItemView = z.infer<typeof itemViewSchema>;
export type CarriedItem = z.infer<typeof carriedItemSchema>;
export type BonusSource = z.infer<typeof bonusSourceSchema>;
export type CharacterView = z.infer<typeof characterViewSchema>;

export function itemView(item: Item): ItemView {
  const { id, name, type, trait, rarity, bonuses, damage, heals } = item;
  return { id, name, class: item.class, type, trait, rarity, bonuses, damage, heals, description: descriptionOf(item) };
}

export function characterView(life: Life): CharacterView {
  const { character } = life;
  const { profile, attributes, wounds, coins, xp, runsFinished } = character;
  const { att, def, per, hp: maxHp } = valuesOf(character);
  return {
    profile,
    attributes,
    base: baseValuesOf(attributes),
    sources: activeItemsOf(character).map(sourceOf),
    att,
    def,
    per,
    maxHp,
    wounds,
    hp: hpOf(character),
    damage: damageOf(life),
    coins,
    xp,
    runsFinished,
    difficulty: difficultyFor(character),
    capacity: capacityOf(character),
    backpack: character.backpack.map((item) => ({
      equipped: isEquipped(character, item),
      fatalToList: !survives(partedWith(character, item.id)),
      ...itemView(item),
    })),
    listings: character.listings.map(({ id, item, price }) => ({
      id,
      item: itemView(item),
      price,
      fatalToWithdraw: !survives(carrying(character, item)),
    })),
    lostProperty: character.lostProperty.map(itemView),
  };
}

function sourceOf(item: Item): BonusSource {
  const because = item.class === 'CONSUMABLE' ? 'USED' : item.class === 'TRINKET' ? 'CARRIED' : 'EQUIPPED';
  return { item: labelOf(item), because, bonuses: item.bonuses };
}
