import { bestOf } from 'rollbook/engine';
import type { Action } from '../actions';
import { without } from '../ids';
import { isEquipment, type Item } from '../items/item';
import type { CarriedItem, CharacterView } from '../view/character-view';

const STORED_FOOD_WORTH = 3;
/** Food is worth more than most gear, since gear can be dropped to make space and picked up again after eating. */
const MEAL_WORTH = 50;
const CONSUMABLE_SHARE = 0.15;
const MIN_HP_AFTER_PENALTY = 3;

type Kit = Pick<CharacterView, 'backpack' | 'hp' | 'wounds'>;

export function eat(kit: Kit): Action | undefined {
  const food = kit.backpack.find((item) => isMeal(kit, item));
  return food && { type: 'Eat', item: food.id };
}

export function equipBest(kit: Kit): Action | undefined {
  const upgrades = kit.backpack.filter((item) => isEquipment(item) && safeGainFrom(kit, item) > 0);
  const best = bestOf(upgrades, worthOf);
  return best && { type: 'Equip', item: best.id };
}

/** Picks up the most useful item in sight, or drops another to make space for it. */
export function loot(character: CharacterView, items: readonly Item[]): Action | undefined {
  const wanted = bestOf(items, (item) => safeGainFrom(character, item));
  if (!wanted || safeGainFrom(character, wanted) <= 0) return undefined;
  if (character.backpack.length < character.capacity) return { type: 'PickUp', item: wanted.id };

  // Both items are judged as they will be after the drop, or the bot might pick the same one up again for ever.
  const profitOf = (dropped: CarriedItem) => {
    const after = afterDropping(character, dropped);
    return after.hp > 0 ? safeGainFrom(after, wanted) - Math.max(0, gainFrom(after, dropped)) : 0;
  };
  const spare = bestOf(character.backpack, profitOf);
  return spare && profitOf(spare) > 0 ? { type: 'Drop', item: spare.id } : undefined;
}

function afterDropping({ backpack, hp, wounds }: Kit, item: CarriedItem): Kit {
  const lostHp = item.equipped || item.class === 'TRINKET' ? item.bonuses.hp : 0;
  return { backpack: without(backpack, item.id), hp: hp - lostHp, wounds };
}

function safeGainFrom(kit: Kit, item: Item): number {
  const hpChange = item.bonuses.hp - (rivalOf(kit, item)?.bonuses.hp ?? 0);
  return hpChange < 0 && kit.hp + hpChange < MIN_HP_AFTER_PENALTY ? 0 : gainFrom(kit, item);
}

function gainFrom(kit: Kit, item: Item): number {
  const rival = rivalOf(kit, item);
  return isMeal(kit, item) ? MEAL_WORTH : worthOf(item) - (rival ? worthOf(rival) : 0);
}

function rivalOf({ backpack }: Kit, item: Item): CarriedItem | undefined {
  return backpack.find((other) => other.equipped && other.class === item.class);
}

function isMeal({ wounds }: Kit, { heals }: Item): boolean {
  return heals !== null && heals <= wounds;
}

function worthOf({ class: itemClass, bonuses, damage }: Item): number {
  if (itemClass === 'FOOD') return STORED_FOOD_WORTH;
  const worth = bonuses.att + 2.5 * bonuses.def + 0.25 * bonuses.per + 1.5 * bonuses.hp + 1.5 * (damage ?? 0);
  return itemClass === 'CONSUMABLE' ? CONSUMABLE_SHARE * worth : worth;
}
