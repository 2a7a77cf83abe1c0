import { z } from 'zod';
import { CLASSES, DIRECTIONS, DOOR_KINDS, MONSTER_KINDS, STATS, WEAPON_KINDS } from '../content/vocabulary';

export const direction = z.enum(DIRECTIONS).meta({ title: 'Direction', description: 'North is up the rows.' });
export const stat = z.enum(STATS).meta({ title: 'Stat', description: 'One of the four stats.' });
export const playerClass = z.enum(CLASSES).meta({ title: 'Class', description: 'What the player starts as.' });
export const monsterKind = z.enum(MONSTER_KINDS).meta({ title: 'MonsterKind', description: 'A type of monster.' });
const weaponKind = z.enum(WEAPON_KINDS).meta({ title: 'WeaponKind', description: 'A type of weapon.' });
const doorKind = z.enum(DOOR_KINDS).meta({ title: 'DoorKind', description: 'The level that a door leads to.' });

export const cell = z
  .object({
    x: z.int().describe('The column, from 0 in the west.'),
    y: z.int().describe('The row, from 0 in the north.'),
  })
  .meta({ title: 'Cell', description: 'A place in a room.' });

export const stats = z
  .object({
    strength: z.int().describe('Adds to damage, most with a mace.'),
    dexterity: z.int().describe('Adds to damage, most with a dagger.'),
    constitution: z.int().describe('Adds to max HP.'),
    luck: z.int().describe('Adds to gold, XP, damage and the chance of a dropped weapon.'),
  })
  .meta({ title: 'Stats', description: 'The four stats of the player or a monster.' });

export const weapon = z
  .object({
    kind: weaponKind.describe('Decides how much strength and dexterity add.'),
    level: z.int().describe('The dungeon level that it comes from.'),
    minDamage: z.int().describe('The lowest roll, before stats are added.'),
    maxDamage: z.int().describe('The highest roll, before stats are added.'),
    needsStrength: z.int().describe('The strength that a player needs to wield it.'),
    needsDexterity: z.int().describe('The dexterity that a player needs to wield it.'),
    price: z.int().describe('What a vendor asks for it. A vendor pays half.'),
  })
  .meta({ title: 'Weapon', description: 'A sword, mace or dagger.' });

const monster = z
  .object({
    id: z.int().describe('Names it within its room.'),
    kind: monsterKind.describe('Its type.'),
    at: cell.describe('Where it stands.'),
    hp: z.int().describe('The HP that it has left.'),
    maxHp: z.int().describe('The HP that it began with.'),
    stats: stats.describe('Its stats.'),
    weapon: weapon.describe('What it fights with, and may drop.'),
  })
  .meta({ title: 'Monster', description: 'A living monster.' });

const chest = z
  .object({ id: z.int().describe('Names it within its room.'), at: cell.describe('Where it stands.') })
  .meta({ title: 'Chest', description: 'A closed chest.' });

const vendor = z
  .object({
    id: z.int().describe('Names it within its room.'),
    at: cell.describe('Where it stands.'),
    stock: z.array(weapon).describe('The weapons for sale.'),
    potionPrice: z.int().nullable().describe('The price of the next potion, or null if it sells none.'),
  })
  .meta({ title: 'Vendor', description: 'A trader who never moves.' });

const door = z
  .object({
    side: direction.describe('The side of the room that it is on.'),
    at: cell.describe('Its cell in the outer wall.'),
    kind: doorKind.describe('The level that it leads to.'),
  })
  .meta({ title: 'Door', description: 'A way out of a room.' });

export const room = z
  .object({
    level: z.int().describe('The dungeon level, from 1. It has as many rooms.'),
    number: z.int().describe("Its number on the level, from 1. The last room's north door leads on."),
    rows: z.array(z.string()).describe('The ground from north to south: "#" is wall, "." floor and "+" a door.'),
    doors: z.array(door).describe('At most one on each side.'),
    monsters: z.array(monster).describe('The living monsters, in the order in which they act.'),
    chests: z.array(chest).describe('The chests that are still closed.'),
    vendors: z.array(vendor).describe('The vendors.'),
  })
  .meta({ title: 'Room', description: 'A square room and all that is in it.' });

export const link = z
  .object({
    from: z.int().describe('The number of one room.'),
    side: direction.describe('The side of its door. The other room has a door on the opposite side.'),
    to: z.int().describe('The number of the other room.'),
  })
  .meta({ title: 'Link', description: 'A two-way passage between rooms of one level.' });

export type Cell = z.infer<typeof cell>;
export type Stats = z.infer<typeof stats>;
export type Weapon = z.infer<typeof weapon>;
export type Monster = z.infer<typeof monster>;
export type Chest = z.infer<typeof chest>;
export type Vendor = z.infer<typeof vendor>;
export type Door = z.infer<typeof door>;
export type Room = z.infer<typeof room>;
export type Link = z.infer<typeof link>;
