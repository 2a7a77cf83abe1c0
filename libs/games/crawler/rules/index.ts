export { TABLES } from './content/tables';
export {
  DIRECTIONS,
  STAT_FIELDS,
  STATS,
  type Direction,
  type DoorKind,
  type MonsterKind,
  type Stat,
} from './content/vocabulary';
export { default as crawler } from '../game';
export { actionToward } from './play/choices';
export { refusalOf } from './play/decide';
export { rewardFor, selectedMonster } from './play/fighting';
export { framesOf, type Frame } from './play/frames';
export { potionHealing } from './play/player';
export type { CrawlerState } from './play/state';
export type { CrawlerAction } from './schemas/actions';
export type { CrawlerSeenEvent } from './schemas/events';
export type { Cell, Chest, Door, Monster, Room, Stats, Vendor, Weapon } from './schemas/things';
export { viewSchema, type ChartedRoom, type CrawlerView } from './schemas/view';
export { stateOnLevel } from './simulation/descent';
export { glyphRows, GLYPHS } from './text/glyphs';
export { questionOf } from './text/question';
export { directionTo, furnitureOf, neighbour, obstacleAt, thingAt, type Obstacle } from './world/grid';
export { StepMap } from './world/step-map';
export { canWield, damageRange, salePrice } from './world/weapons';
