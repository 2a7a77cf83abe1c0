import type { Action } from '../actions';
import { TABLES } from '../content/tables';
import { isEquipment } from '../items/item';
import { FINAL_ROOM } from '../run/room';
import type { CharacterView } from './character-view';
import type { RoomView } from './run-view';
import type { View } from './view-schema';

export function legalActions(view: Omit<View, 'fatalActions'>): Action[] {
  const { status, character, run, marketOpen } = view;
  if (status !== 'ALIVE' || !character) return [];
  const hasSlot = character.backpack.length < character.capacity;
  const reclaimable = hasSlot && marketOpen ? character.lostProperty : [];
  return [
    ...(run ? roomActions(run.room, hasSlot) : [{ type: 'StartRun' } as const]),
    ...backpackActions(character, run && run.room),
    ...reclaimable.map(({ id }): Action => ({ type: 'Reclaim', item: id })),
  ];
}

function roomActions({ number, enemies, items, exits }: RoomView, hasSlot: boolean): Action[] {
  return [
    ...(number === FINAL_ROOM ? [{ type: 'FinishRun' } as const] : []),
    ...enemies.map(({ id }): Action => ({ type: 'Attack', enemy: id })),
    ...(hasSlot ? items : []).map(({ id }): Action => ({ type: 'PickUp', item: id })),
    ...exits.map((to): Action => ({ type: 'Move', to })),
    { type: 'Search' },
  ];
}

function backpackActions({ backpack, sources }: CharacterView, room: RoomView | null): Action[] {
  const { limits } = TABLES;
  const canDrop = !room || room.items.length < limits.itemsOnFloor;
  const canUse = room && sources.filter(({ because }) => because === 'USED').length < limits.consumablesInEffect;
  const actions: Action[] = [];
  for (const carried of backpack) {
    const item = carried.id;
    if (isEquipment(carried)) actions.push({ type: carried.equipped ? 'Unequip' : 'Equip', item });
    if (carried.class === 'FOOD') actions.push({ type: 'Eat', item });
    if (carried.class === 'CONSUMABLE' && canUse) actions.push({ type: 'Use', item });
    if (canDrop) actions.push({ type: 'Drop', item });
  }
  return actions;
}
