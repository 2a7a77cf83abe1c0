import { addBonuses, bonuses, levelOf, type Bonuses } from '../items/bonuses';
import type { Item } from '../items/item';
import { isEquipped, wornOff, type Attributes, type Character } from './character';

export function baseValuesOf({ strength, intellect, agility, constitution }: Attributes): Bonuses {
  const att = Math.ceil((strength + agility) / 2);
  const def = Math.ceil((constitution + agility) / 2);
  return bonuses(att, def, intellect, constitution);
}

/** The items whose bonuses count now. */
export function activeItemsOf(character: Character): Item[] {
  const carried = character.backpack.filter((item) => item.class === 'TRINKET' || isEquipped(character, item));
  return [...carried, ...character.inEffect];
}

/** ATT, DEF, PER and max HP. */
export function valuesOf(character: Character): Bonuses {
  return addBonuses([baseValuesOf(character.attributes), ...activeItemsOf(character).map((item) => item.bonuses)]);
}

export function hpOf(character: Character): number {
  return valuesOf(character).hp - character.wounds;
}

export function survives(character: Character): boolean {
  return hpOf(character) > 0;
}

export function powerOf(character: Character): number {
  return levelOf(valuesOf(wornOff(character)));
}

const MIN_DIFFICULTY = 12;

/** The difficulty of the first room of a run that starts now. */
export function difficultyFor({ peakPower }: Character): number {
  return Math.max(MIN_DIFFICULTY, peakPower);
}
