import { range, sum, type Dice } from 'rollbook/engine';
import type { EnemyRow } from '../content/table-types';
import { TABLES } from '../content/tables';
import { levelOf } from '../items/bonuses';
import { forgeItem } from '../items/forge';
import type { Item } from '../items/item';
import type { Enemy } from './enemy';
import { FINAL_ROOM, FIRST_ROOM, roomDifficulty } from './room';
import type { Contents } from './run';

const ENEMY_COUNT_P = 1 / 2;
const ITEM_COUNT_P = 1 / 3;
const FOOD_CHANCE = 0.3;
const HIDDEN_CHANCE = 0.5;
const LEVEL_WEIGHT = 5;
/** A bound for the loop. Fewer than one room in 10^11 reaches it. */
const MAX_COUNT = 64;

export function generateContents(runDifficulty: number, room: number, dice: Dice): Contents {
  const difficulty = roomDifficulty(runDifficulty, room);
  const enemyCount = room === FIRST_ROOM || room === FINAL_ROOM ? 0 : geometric(ENEMY_COUNT_P, dice);
  const enemies = range(enemyCount).map((index) => drawEnemy(difficulty, index + 1, dice));
  const loot = range(geometric(ITEM_COUNT_P, dice)).map(() => ({
    item: drawItem(difficulty, dice),
    hidden: dice.chance(HIDDEN_CHANCE),
  }));
  return {
    enemies,
    items: loot.filter(({ hidden }) => !hidden).map(({ item }) => item),
    hiddenItems: loot.filter(({ hidden }) => hidden).map(({ item }) => item),
  };
}

/** The number of tries up to the first success. */
function geometric(p: number, dice: Dice): number {
  let count = 1;
  while (count < MAX_COUNT && !dice.chance(p)) count++;
  return count;
}

function drawEnemy(difficulty: number, id: number, dice: Dice): Enemy {
  const { enemies, attackGain } = TABLES;
  const row = dice.weighted(enemies, (type) => (1 / 3) ** (typeDifficulty(type) / difficulty));
  const gain = Math.max(0, Math.floor((difficulty - attackGain.from) / attackGain.step));
  const hp = dice.between(...row.hp);
  return {
    id,
    type: row.type,
    att: dice.between(...row.att) + gain,
    def: dice.between(...row.def),
    hp,
    maxHp: hp,
    damage: dice.between(...row.damage),
    coins: dice.between(...row.coins),
  };
}

function typeDifficulty({ att, def, hp, damage }: EnemyRow): number {
  return sum([...att, ...def, ...hp, ...damage]) / 2;
}

function drawItem(difficulty: number, dice: Dice): Item {
  const { itemTypes, traits, rarities } = TABLES;
  const isFood = dice.chance(FOOD_CHANCE);
  const types = itemTypes.filter((type) => (type.class === 'FOOD') === isFood);
  if (isFood) return forgeItem({ base: dice.pick(types) }, dice);

  const base = dice.weighted(types, (type) => (1 / 3) ** ((LEVEL_WEIGHT * levelOf(type.bonuses)) / difficulty));
  return forgeItem({ base, trait: drawAndMaybeKeep(traits, dice), rarity: drawAndMaybeKeep(rarities, dice) }, dice);
}

function drawAndMaybeKeep<Row extends { readonly chance: number }>(rows: readonly Row[], dice: Dice): Row | undefined {
  const row = dice.pick(rows);
  return dice.chance(row.chance) ? row : undefined;
}
