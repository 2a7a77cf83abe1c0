import { safeInt } from 'rollbook/engine';
import { z } from 'zod';
import { int } from '../fields';
import { known, without } from '../ids';
import type { Item } from '../items/item';
import type { Listing } from '../market/listing';

export const attributesSchema = z
  .object({
    strength: int('STR, from 3 to 18.'),
    intellect: int('INT, from 3 to 18.'),
    agility: int('AGI, from 3 to 18.'),
    constitution: int('CON, from 3 to 18.'),
  })
  .meta({ title: 'Attributes', description: 'The four rolls that a character was made from.' });

export const coinChangeSchema = z
  .object({
    amount: safeInt.describe('Coins gained, or lost when negative.'),
    balance: safeInt.describe('The coins held afterwards.'),
  })
  .meta({ title: 'CoinChange', description: "One line of a character's coin ledger." });

export type Attributes = z.infer<typeof attributesSchema>;
export type CoinChange = z.infer<typeof coinChangeSchema>;

export interface Character {
  /** The server keeps the name and description under this id. */
  readonly profile: string;
  readonly attributes: Attributes;
  readonly wounds: number;
  readonly coins: number;
  readonly xp: number;
  /** The highest ATT + DEF + PER + max HP so far, consumables aside. */
  readonly peakPower: number;
  readonly runsFinished: number;
  readonly backpack: readonly Item[];
  /** Ids of items in the backpack. */
  readonly equipped: readonly string[];
  /** Used consumables. */
  readonly inEffect: readonly Item[];
  readonly listings: readonly Listing[];
  /** Items that an admin took off the market, and that could not go back into the backpack. */
  readonly lostProperty: readonly Item[];
}

export function capacityOf({ attributes }: Pick<Character, 'attributes'>): number {
  return Math.ceil(attributes.constitution / 2);
}

export function hasFreeSlot(character: Character): boolean {
  return character.backpack.length < capacityOf(character);
}

export function isEquipped(character: Character, item: Item): boolean {
  return character.equipped.includes(item.id);
}

export function equippedOfClass(character: Character, itemClass: Item['class']): Item | undefined {
  return character.backpack.find((item) => item.class === itemClass && isEquipped(character, item));
}

export function coinChange({ coins }: Character, amount: number): CoinChange {
  return { amount, balance: coins + amount };
}

export function payment(character: Character, price: number): CoinChange {
  // Not -price, which is -0 for a free item.
  return coinChange(character, 0 - price);
}

export function carrying(character: Character, item: Item): Character {
  return { ...character, backpack: [...character.backpack, item] };
}

export function partedWith(character: Character, id: string): Character {
  const { backpack, equipped } = character;
  return { ...character, backpack: without(backpack, id), equipped: equipped.filter((other) => other !== id) };
}

export function equipping(character: Character, id: string): Character {
  const replaced = equippedOfClass(character, known(character.backpack, id).class);
  return { ...character, equipped: [...character.equipped.filter((other) => other !== replaced?.id), id] };
}

export function unequipping(character: Character, id: string): Character {
  return { ...character, equipped: character.equipped.filter((other) => other !== id) };
}

export function using(character: Character, id: string): Character {
  return { ...partedWith(character, id), inEffect: [...character.inEffect, known(character.backpack, id)] };
}

export function wornOff(character: Character): Character {
  return { ...character, inEffect: [] };
}

export function wounded(character: Character, wounds: number): Character {
  return { ...character, wounds: character.wounds + wounds };
}
