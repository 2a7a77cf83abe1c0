import { range, type Dice } from 'rollbook/engine';
import { times, type Span } from '../content/arithmetic';
import { TABLES } from '../content/tables';
import { MONSTER_KINDS } from '../content/vocabulary';
import type { Monster, Vendor } from '../schemas/things';
import { randomWeapon } from './weapons';

type Unplaced<Thing> = Omit<Thing, 'id' | 'at'>;

export function randomMonster(level: number, dice: Dice): Unplaced<Monster> {
  const kind = dice.pick(MONSTER_KINDS);
  const row = TABLES.monsters[kind];
  const draw = ([low, high]: Span) => Math.floor(level * (low + (high - low) * dice.fraction()));
  const stats = {
    strength: draw(row.strength),
    dexterity: draw(row.dexterity),
    constitution: draw(row.constitution),
    luck: 0,
  };
  const hp = TABLES.hpPerConstitution * stats.constitution;
  return { kind, hp, maxHp: hp, stats, weapon: randomWeapon(level, dice) };
}

export function randomVendor(level: number, dice: Dice): Unplaced<Vendor> {
  const { vendor, potion } = TABLES;
  return {
    stock: range(vendor.stock).map(() => randomWeapon(level, dice)),
    potionPrice: dice.chance(vendor.potionChance) ? potion.price + times(potion.pricePerLevel, level) : null,
  };
}
