import { listed, refuse } from 'rollbook/engine';
import type { ActionOf } from '../schemas/actions';
import { neighbour, thingAt } from '../world/grid';
import { weaponInChest } from '../world/rooms';
import { canWield } from '../world/weapons';
import { potionHealing } from './player';
import { emptySlot, lackOfPoints, lackOfRoom, nothingThere } from './refusals';
import type { Deed, Situation, Verdict } from './state';

export function openChest(situation: Situation, { direction }: ActionOf<'OpenChest'>): Verdict {
  const { room, player } = situation;
  const chest = thingAt(room.chests, neighbour(player.at, direction));
  if (!chest) return nothingThere('chest', direction);
  const open: Deed = (dice) => [{ type: 'ChestOpened', chest: chest.id, weapon: weaponInChest(room, chest.id, dice) }];
  return lackOfRoom(situation) ?? lackOfPoints(situation, 'chest') ?? open;
}

export function drinkPotion(situation: Situation): Verdict {
  const { player } = situation;
  if (player.potions === 0) return refuse('NO_POTION', 'You have no potion.');
  if (player.hp === player.maxHp) return refuse('NOT_HURT', 'You are not hurt.');
  const healed = Math.min(potionHealing(player), player.maxHp - player.hp);
  return lackOfPoints(situation, 'potion') ?? (() => [{ type: 'PotionDrunk', healed }]);
}

export function swapWeapon({ player }: Situation, { slot }: ActionOf<'SwapWeapon'>): Verdict {
  const weapon = player.pack[slot];
  if (!weapon) return emptySlot(slot);
  if (canWield(player.stats, weapon)) return () => [{ type: 'WeaponSwapped', slot, weapon }];

  const missing = [
    { stat: 'strength', needed: weapon.needsStrength, owned: player.stats.strength },
    { stat: 'dexterity', needed: weapon.needsDexterity, owned: player.stats.dexterity },
  ].flatMap(({ stat, needed, owned }) => (owned < needed ? `${needed} ${stat} (you have ${owned})` : []));
  return refuse('STATS_TOO_LOW', `That ${weapon.kind.toLowerCase()} needs ${listed(missing)}.`);
}

export function discardWeapon({ player }: Situation, { slot }: ActionOf<'DiscardWeapon'>): Verdict {
  const weapon = player.pack[slot];
  return weapon ? () => [{ type: 'WeaponDiscarded', slot, weapon }] : emptySlot(slot);
}
