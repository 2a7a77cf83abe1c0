import { refuse, type Refusal } from 'rollbook/engine';
import type { ActionOf } from '../schemas/actions';
import type { Vendor } from '../schemas/things';
import { neighbour, thingAt } from '../world/grid';
import { salePrice } from '../world/weapons';
import { emptySlot, lackOfRoom, nothingThere } from './refusals';
import type { Deed, Situation, Verdict } from './state';

export function trade(situation: Situation, action: ActionOf<'BuyWeapon' | 'SellWeapon' | 'BuyPotion'>): Verdict {
  const vendor = thingAt(situation.room.vendors, neighbour(situation.player.at, action.direction));
  if (!vendor) return nothingThere('vendor', action.direction);
  if (action.type === 'BuyWeapon') return buyWeapon(situation, vendor, action.shelf);
  return action.type === 'SellWeapon' ? sellWeapon(situation, action.slot) : buyPotion(situation, vendor);
}

function buyWeapon(situation: Situation, vendor: Vendor, shelf: number): Verdict {
  const weapon = vendor.stock[shelf];
  if (!weapon) return refuse('EMPTY_SHELF', `The vendor has no weapon on shelf ${shelf}.`);
  const buy: Deed = () => [{ type: 'WeaponBought', vendor: vendor.id, shelf, weapon }];
  return lackOfGold(situation, weapon.price) ?? lackOfRoom(situation) ?? buy;
}

function sellWeapon(situation: Situation, slot: number): Verdict {
  const weapon = situation.player.pack[slot];
  if (!weapon) return emptySlot(slot);
  return () => [{ type: 'WeaponSold', slot, weapon, gold: salePrice(weapon) }];
}

function buyPotion(situation: Situation, { id, potionPrice }: Vendor): Verdict {
  if (potionPrice === null) return refuse('NO_POTIONS_SOLD', 'This vendor sells no potions.');
  return lackOfGold(situation, potionPrice) ?? (() => [{ type: 'PotionBought', vendor: id, price: potionPrice }]);
}

function lackOfGold({ player }: Situation, price: number): Refusal | null {
  return player.gold < price
    ? refuse('TOO_LITTLE_GOLD', `That costs ${price} gold, and you have ${player.gold}.`)
    : null;
}
