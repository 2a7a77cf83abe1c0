export { actionSchema, houseActionSchema, type Action, type ActionOf, type HouseAction } from './actions';
export { suggestedRolls } from './bot/simulation';
export { capacityOf, type Attributes, type Character } from './character/character';
export { DEATH_CAUSES, type Death, type DeathCause } from './character/death';
export { baseValuesOf } from './character/values';
export { ENEMY_TYPES, type EnemyType } from './content/enemy-lore';
export {
  ITEM_CLASSES,
  ITEM_LORE,
  ITEM_TYPES,
  RARITIES,
  TRAITS,
  type ItemClass,
  type ItemType,
  type Rarity,
  type Trait,
} from './content/item-lore';
export { default as dungeon } from '../game';
export {
  coinChangeOf,
  ITEM_PLACES,
  itemMovesOf,
  itemsCreatedBy,
  listingsClosedBy,
  type ItemMove,
  type ItemPlace,
} from './events/bookkeeping';
export type { Event, SeenEvent } from './events/events';
export type { Bonuses } from './items/bonuses';
export { descriptionOf, loreOf, type Item, type Recipe } from './items/item';
export type { Listing } from './market/listing';
export { purchaseFrom } from './market/purchase';
export { readAmount, readPrice } from './market/typed-amounts';
export { RUN_RESULTS, type RunResult } from './run/events';
export { findChance, hitChance } from './run/odds';
export { FINAL_ROOM, FIRST_ROOM, neighboursOf, ROOM_COUNT, type Passage } from './run/room';
export { STATUSES, type State, type Status } from './state';
export { actionText } from './text/render';
export { warningOf } from './text/warning';
export { bonusesText, enemyName, epitaphOf, estateText, itemFacts, lossText } from './text/words';
export type { BonusSource, CarriedItem, CharacterView, ItemView } from './view/character-view';
export type { EnemyView, RunView } from './view/run-view';
export { viewSchema, type View } from './view/view-schema';
export { isFatal, isFatalToBuy } from './view/warnings';
