import { bonuses } from '../items/bonuses';
import { ROOM_KIND_ROWS } from './room-kinds';
import type { ItemTypeRow, Tables } from './table-types';

const METRE_RULE: ItemTypeRow = { type: 'METRE_RULE', class: 'WEAPON', bonuses: bonuses(1, 1, 0, 0), damage: 4 };
const NOODLE_RATION: ItemTypeRow = { type: 'NOODLE_RATION', class: 'FOOD', bonuses: bonuses(0, 0, 0, 0), heals: 2 };

/** The dice pick rows by position, so their order is part of the rules. */
export const TABLES: Tables = {
  itemTypes: [
    METRE_RULE,
    { type: 'HOCKEY_STICK', class: 'WEAPON', bonuses: bonuses(2, 0, 0, 0), damage: 5 },
    { type: 'LASER_POINTER', class: 'WEAPON', bonuses: bonuses(2, 0, 1, 0), damage: 3 },
    { type: 'CEREMONIAL_MACE', class: 'WEAPON', bonuses: bonuses(4, 2, 0, 0), damage: 4 },
    { type: 'LAB_COAT', class: 'ARMOUR', bonuses: bonuses(0, 2, 0, 1) },
    { type: 'MASCOT_SUIT', class: 'ARMOUR', bonuses: bonuses(0, 4, -1, 2) },
    { type: 'SANDWICH_BOARD', class: 'ARMOUR', bonuses: bonuses(-1, 3, 0, 0) },
    { type: 'FENCING_JACKET', class: 'ARMOUR', bonuses: bonuses(0, 6, 0, 1) },
    { type: 'STAFF_LANYARD', class: 'TRINKET', bonuses: bonuses(0, 1, 0, 0) },
    { type: 'HOT_WATER_BOTTLE', class: 'TRINKET', bonuses: bonuses(0, 0, 0, 2) },
    { type: 'READING_LAMP', class: 'TRINKET', bonuses: bonuses(0, 0, 2, 0) },
    { type: 'CAMPUS_MAP', class: 'TRINKET', bonuses: bonuses(0, 0, 1, 0) },
    { type: 'HEADSET', class: 'TRINKET', bonuses: bonuses(1, 1, -1, 0) },
    { type: 'TRIPLE_ESPRESSO', class: 'CONSUMABLE', bonuses: bonuses(1, 1, 3, 1) },
    { type: 'PAST_PAPER', class: 'CONSUMABLE', bonuses: bonuses(2, 0, 5, 0) },
    { type: 'PROTEIN_SHAKE', class: 'CONSUMABLE', bonuses: bonuses(4, 4, 0, 2) },
    { type: 'UNLABELLED_FLASK', class: 'CONSUMABLE', bonuses: bonuses(6, 4, 0, -2) },
    NOODLE_RATION,
    { type: 'CONFERENCE_SANDWICH', class: 'FOOD', bonuses: bonuses(0, 0, 0, 0), heals: 2 },
  ],
  traits: [
    { trait: 'PEER_REVIEWED', bonuses: bonuses(2, 1, 0, 1), chance: 0.4 },
    { trait: 'OVERCLOCKED', bonuses: bonuses(5, 3, 0, -2), chance: 0.2 },
    { trait: 'ANNOTATED', bonuses: bonuses(0, 0, 4, 0), chance: 0.3 },
    { trait: 'TENURED', bonuses: bonuses(0, 1, 0, 5), chance: 0.2 },
    { trait: 'LAMINATED', bonuses: bonuses(1, 3, 0, 2), chance: 0.4 },
    { trait: 'PLAGIARISED', bonuses: bonuses(-5, -5, -5, -5), chance: 0.1 },
  ],
  rarities: [
    { rarity: 'CUM_LAUDE', bonus: 2, chance: 0.4 },
    { rarity: 'MAGNA_CUM_LAUDE', bonus: 5, chance: 0.2 },
    { rarity: 'SUMMA_CUM_LAUDE', bonus: 10, chance: 0.05 },
    { rarity: 'HONORIS_CAUSA', bonus: 100, chance: 0.001 },
  ],
  startingWeapon: METRE_RULE,
  startingRation: NOODLE_RATION,
  enemies: [
    { type: 'VERMIN', att: [8, 10], def: [1, 2], hp: [1, 2], damage: [1, 1], coins: [0, 2] },
    { type: 'PEST', att: [8, 11], def: [2, 3], hp: [2, 3], damage: [1, 2], coins: [0, 3] },
    { type: 'BRUTE', att: [15, 19], def: [3, 8], hp: [2, 5], damage: [1, 3], coins: [0, 5] },
    { type: 'ARMOURED', att: [12, 14], def: [10, 16], hp: [3, 6], damage: [1, 1], coins: [2, 7] },
    { type: 'ELITE', att: [17, 22], def: [7, 11], hp: [3, 7], damage: [2, 4], coins: [15, 30] },
    { type: 'BOSS', att: [20, 30], def: [50, 100], hp: [20, 25], damage: [4, 5], coins: [100, 300] },
  ],
  attackGain: { from: 50, step: 6 },
  roomKinds: ROOM_KIND_ROWS,
  roomModifiers: ['FLOODED', 'OVERGROWN', 'UNLIT', 'SCORCHED', 'REFURBISHED', 'FESTIVE'],
  unarmedDamage: 1,
  limits: { listings: 10, itemsOnFloor: 100, consumablesInEffect: 20 },
};
