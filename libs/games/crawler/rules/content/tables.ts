import type { Stats } from '../schemas/things';
import type { Growth, Span } from './arithmetic';
import type { MonsterKind, PlayerClass, WeaponKind } from './vocabulary';

interface ClassRow {
  readonly stats: Stats;
  readonly potions: number;
  readonly weapon: WeaponKind;
}

/** Each stat is the dungeon level times a value from its span. */
type MonsterRow = Record<'strength' | 'dexterity' | 'constitution', Span>;

interface WeaponRow {
  readonly minDamage: Growth;
  readonly maxSpread: number;
  readonly strengthFactor: number;
  readonly dexterityFactor: number;
  readonly needsStrength: Growth;
  readonly needsDexterity: Growth;
}

const NOTHING: Growth = [0, 0];

const CLASS_ROWS: Record<PlayerClass, ClassRow> = {
  WARRIOR: { stats: { strength: 10, dexterity: 10, constitution: 12, luck: 8 }, potions: 5, weapon: 'SWORD' },
  BARBARIAN: { stats: { strength: 16, dexterity: 4, constitution: 18, luck: 2 }, potions: 5, weapon: 'MACE' },
  THIEF: { stats: { strength: 4, dexterity: 18, constitution: 6, luck: 12 }, potions: 5, weapon: 'DAGGER' },
};

const MONSTER_ROWS: Record<MonsterKind, MonsterRow> = {
  BANDIT: { strength: [2, 2.75], dexterity: [2, 3.5], constitution: [2.1, 2.6] },
  ORC: { strength: [2.2, 3.2], dexterity: [2, 3], constitution: [2.5, 3.6] },
  TROLL: { strength: [2.5, 4.5], dexterity: [1.5, 1.8], constitution: [3, 4.5] },
};

const WEAPON_ROWS: Record<WeaponKind, WeaponRow> = {
  SWORD: {
    minDamage: [5, 2.1],
    maxSpread: 7,
    strengthFactor: 0.75,
    dexterityFactor: 0.75,
    needsStrength: [4, 0.8],
    needsDexterity: [4, 0.8],
  },
  MACE: {
    minDamage: [7, 3.5],
    maxSpread: 4,
    strengthFactor: 0.9,
    dexterityFactor: 0.05,
    needsStrength: [6, 1.3],
    needsDexterity: NOTHING,
  },
  DAGGER: {
    minDamage: [3, 1.4],
    maxSpread: 14,
    strengthFactor: 0.05,
    dexterityFactor: 0.9,
    needsStrength: NOTHING,
    needsDexterity: [6, 1.3],
  },
};

/** Every number of the rules that may be tuned. */
export const TABLES = {
  levels: { extraLinksPerRoom: 0.3 },
  rooms: { minSide: 20, maxSide: 24, noiseScale: 0.17, wallFrom: 1.2, monsterClearance: 3 },
  /** One thing in `oneIn` cells of the square on level 1, and `risePerLevel` of that more on each further level. */
  placing: {
    monsters: { most: 6, oneIn: 150, risePerLevel: 0 },
    chests: { most: 2, oneIn: 700, risePerLevel: 0.02 },
    vendors: { most: 2, oneIn: 700, risePerLevel: 0.02 },
  },
  classes: CLASS_ROWS,
  player: { hpPerLevel: 40, xpPerLevel: 150, statRaise: 2, packSlots: 3 },
  hpPerConstitution: 20,
  potion: { healing: 20, healingPerLevel: 5, price: 30, pricePerLevel: 0.5, priceRise: 2 },
  points: { turn: 5, step: 1, attack: 4, chest: 2, potion: 1 },
  monsters: MONSTER_ROWS,
  chaseRange: 6,
  weapons: WEAPON_ROWS,
  weapon: { spreadHeadStart: 0.75, price: 20, pricePerLevel: 5, pricePerDamage: 0.6 },
  damagePerLuck: 0.4,
  kill: {
    goldPerLevel: 15,
    goldPerLuck: 3.5,
    xp: 20,
    xpPerLevel: 60,
    xpPerStat: 2,
    xpSharePerLuck: 0.045,
    dropPercent: 30,
    dropPercentPerLuck: 0.2,
  },
  vendor: { stock: 3, buysAt: 0.5, potionChance: 0.5 },
};
