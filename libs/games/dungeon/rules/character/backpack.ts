import { accept, refuse, type Decision } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import type { Event } from '../events/events';
import { isEquipment, labelOf, type Item } from '../items/item';
import { NOT_IN_RUN } from '../refusals';
import { currentRoom } from '../run/run';
import type { Life } from '../state';
import { equippedOfClass, isEquipped } from './character';
import { inOrder, itemChange } from './mortality';

export function drop(life: Life, item: Item): Decision<Event> {
  const { run } = life;
  if (run && currentRoom(run).items.length >= TABLES.limits.itemsOnFloor) {
    return refuse('FLOOR_FULL', 'There is no space left on this floor.');
  }
  return inOrder(life, itemChange('DROP', { type: 'ItemDropped', item: labelOf(item), room: run && run.at }));
}

export function equip(life: Life, item: Item): Decision<Event> {
  if (!isEquipment(item)) return refuse('NOT_EQUIPMENT', `The ${item.name} is neither a weapon nor armour.`);
  if (isEquipped(life.character, item)) return refuse('ALREADY_EQUIPPED', `The ${item.name} is already equipped.`);
  const other = equippedOfClass(life.character, item.class);
  const replaced = other ? labelOf(other) : null;
  return inOrder(life, itemChange('EQUIP', { type: 'ItemEquipped', item: labelOf(item), replaced }));
}

export function unequip(life: Life, item: Item): Decision<Event> {
  if (!isEquipped(life.character, item)) return refuse('NOT_EQUIPPED', `The ${item.name} is not equipped.`);
  return inOrder(life, itemChange('UNEQUIP', { type: 'ItemUnequipped', item: labelOf(item) }));
}

export function eat({ character }: Life, item: Item): Decision<Event> {
  if (item.heals === null) return refuse('NOT_FOOD', `The ${item.name} is not food.`);
  return accept({ type: 'FoodEaten', item: labelOf(item), healed: Math.min(item.heals, character.wounds) });
}

export function use(life: Life, item: Item): Decision<Event> {
  if (item.class !== 'CONSUMABLE') return refuse('NOT_CONSUMABLE', `The ${item.name} is not a consumable.`);
  if (!life.run) return NOT_IN_RUN;
  if (life.character.inEffect.length >= TABLES.limits.consumablesInEffect) {
    return refuse('TOO_MANY_CONSUMABLES', 'You cannot stomach another consumable in this room.');
  }
  return inOrder(life, itemChange('USE', { type: 'ConsumableUsed', item: labelOf(item) }));
}
