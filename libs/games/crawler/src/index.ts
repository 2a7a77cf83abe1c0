export { tablesOf, type Tables } from './content/tables';
export {
  CLASSES,
  DIRECTIONS,
  MONSTER_KINDS,
  STAT_FIELDS,
  STATS,
  WEAPON_KINDS,
  type Direction,
  type DoorKind,
  type Ending,
  type MonsterKind,
  type PlayerClass,
  type Stat,
  type WeaponKind,
} from './content/vocabulary';
export { crawler } from './crawler';
export { actionToward } from './rules/choices';
export { refusalOf } from './rules/decide';
export { isVictory } from './rules/ending';
export { rewardFor, selectedMonster } from './rules/fighting';
export { framesOf, type Frame } from './rules/frames';
export { potionHealing } from './rules/player';
export type { CrawlerState } from './rules/state';
export type { CrawlerAction } from './schemas/actions';
export type { CrawlerEvent, CrawlerSeenEvent, MonsterMove } from './schemas/events';
export { FULL_GAME, type CrawlerOptions } from './schemas/options';
export type { Cell, Chest, Door, Link, Monster, Room, Stats, Vendor, Weapon } from './schemas/things';
export { viewSchema, type ChartedRoom, type CrawlerView, type Exit, type Player } from './schemas/view';
export { stateOnLevel } from './simulation/descent';
export { glyphRows, GLYPHS } from './text/glyphs';
export { directionTo, furnitureOf, neighbour, obstacleAt, thingAt, type Obstacle } from './world/grid';
export { StepMap } from './world/step-map';
export { canWield, damageRange, salePrice } from './world/weapons';
