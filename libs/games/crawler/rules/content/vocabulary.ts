export const DIRECTIONS = ['NORTH', 'SOUTH', 'WEST', 'EAST'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STATS = ['STRENGTH', 'DEXTERITY', 'CONSTITUTION', 'LUCK'] as const;
export type Stat = (typeof STATS)[number];

export const CLASSES = ['WARRIOR', 'BARBARIAN', 'THIEF'] as const;
export type PlayerClass = (typeof CLASSES)[number];

export const MONSTER_KINDS = ['BANDIT', 'ORC', 'TROLL'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

export const WEAPON_KINDS = ['SWORD', 'MACE', 'DAGGER'] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export const DOOR_KINDS = ['SAME_LEVEL', 'NEXT_LEVEL', 'LEVEL_BEFORE'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

export const ENDINGS = ['LEVEL_VICTORY', 'GOLD_VICTORY', 'DEATH', 'RESIGNATION'] as const;
export type Ending = (typeof ENDINGS)[number];

/** The characters of a room's rows. */
export const TILES = { wall: '#', floor: '.', door: '+' } as const;

export const STAT_FIELDS = {
  STRENGTH: 'strength',
  DEXTERITY: 'dexterity',
  CONSTITUTION: 'constitution',
  LUCK: 'luck',
} as const satisfies Record<Stat, string>;
