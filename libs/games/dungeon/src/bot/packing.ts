import { bestOf } from '@rollbook/engine';
import type { Action } from '../actions';
import { isEquipment, type Item } from '../items/item';
import type { CarriedItem, CharacterView } from '../view/character-view';

const FOOD_WORTH = 3;
const CONSUMABLE_SHARE = 0.15;

/** Depends on the item alone, so that every swap is for the better and the bot cannot swap for ever. */
function worthOf({ class: itemClass, bonuses, damage }: Item): number {
  if (itemClass === 'FOOD') return FOOD_WORTH;
  const worth = bonuses.att + 2.5 * bonuses.def + 0.25 * bonuses.per + 1.5 * bonuses.hp + 1.5 * (damage ?? 0);
  return itemClass === 'CONSUMABLE' ? CONSUMABLE_SHARE * worth : worth;
}

export function eat({ backpack, wounds }: CharacterView): Action | undefined {
  const food = backpack.find(({ heals }) => heals !== null && heals <= wounds);
  return food && { type: 'Eat', item: food.id };
}

export function equipBest(character: CharacterView): Action | undefined {
  const upgrades = character.backpack.filter((item) => isEquipment(item) && gainFrom(character, item) > 0);
  const best = bestOf(upgrades, worthOf);
  return best && { type: 'Equip', item: best.id };
}

/** Picks up the most useful item in sight, or drops the least useful one to make space for it. */
export function loot(character: CharacterView, items: readonly Item[]): Action | undefined {
  const { backpack, capacity } = character;
  const wanted = bestOf(items, (item) => gainFrom(character, item));
  if (!wanted || gainFrom(character, wanted) <= 0) return undefined;
  if (backpack.length < capacity) return { type: 'PickUp', item: wanted.id };

  const replaced = rivalOf(character, wanted);
  const spare = bestOf(
    backpack.filter((item) => !item.fatalToList),
    (item) => -lossFrom(item),
  );
  if (replaced && !replaced.fatalToList) return { type: 'Drop', item: replaced.id };
  return spare && lossFrom(spare) < gainFrom(character, wanted) ? { type: 'Drop', item: spare.id } : undefined;
}

function rivalOf({ backpack }: CharacterView, item: Item): CarriedItem | undefined {
  return backpack.find((other) => other.equipped && other.class === item.class);
}

function gainFrom(character: CharacterView, item: Item): number {
  const rival = rivalOf(character, item);
  const hpChange = item.bonuses.hp - (rival?.bonuses.hp ?? 0);
  if (hpChange < 0 && character.hp + hpChange <= 2) return 0;
  return worthOf(item) - (rival ? worthOf(rival) : 0);
}

function lossFrom(item: CarriedItem): number {
  return isEquipment(item) && !item.equipped ? 0 : worthOf(item);
}
