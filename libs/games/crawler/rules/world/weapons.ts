import type { Dice } from 'rollbook/engine';
import { grown, times } from '../content/arithmetic';
import { TABLES } from '../content/tables';
import { WEAPON_KINDS, type WeaponKind } from '../content/vocabulary';
import type { Stats, Weapon } from '../schemas/things';

/** The player or a monster. */
export interface Fighter {
  readonly stats: Stats;
  readonly weapon: Weapon;
}

export function forgeWeapon(kind: WeaponKind, level: number, spread: number): Weapon {
  const row = TABLES.weapons[kind];
  const { spreadHeadStart, price, pricePerLevel, pricePerDamage } = TABLES.weapon;
  const minDamage = grown(row.minDamage, level);
  const maxDamage = minDamage + times(level + spreadHeadStart, spread);
  return {
    kind,
    level,
    minDamage,
    maxDamage,
    needsStrength: grown(row.needsStrength, level),
    needsDexterity: grown(row.needsDexterity, level),
    price: price + times(pricePerLevel, level) + times(pricePerDamage, minDamage + maxDamage),
  };
}

export function randomWeapon(level: number, dice: Dice): Weapon {
  const kind = dice.pick(WEAPON_KINDS);
  return forgeWeapon(kind, level, dice.between(0, TABLES.weapons[kind].maxSpread));
}

export function canWield({ strength, dexterity }: Stats, weapon: Weapon): boolean {
  return strength >= weapon.needsStrength && dexterity >= weapon.needsDexterity;
}

/** What a vendor pays for it. */
export function salePrice(weapon: Weapon): number {
  return times(TABLES.vendor.buysAt, weapon.price);
}

/** The least and the most that an attack can deal, stats included. */
export function damageRange({ stats, weapon }: Fighter): { min: number; max: number } {
  const { strengthFactor, dexterityFactor } = TABLES.weapons[weapon.kind];
  const bonus =
    times(strengthFactor, stats.strength) +
    times(dexterityFactor, stats.dexterity) +
    times(TABLES.damagePerLuck, stats.luck);
  return { min: weapon.minDamage + bonus, max: weapon.maxDamage + bonus };
}

export function rollDamage(fighter: Fighter, dice: Dice): number {
  const { min, max } = damageRange(fighter);
  return dice.between(min, max);
}
