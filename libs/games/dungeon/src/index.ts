export { actionSchema, houseActionSchema, type Action, type ActionOf, type HouseAction } from './actions';
export { suggestedRolls } from './bot/simulation';
export { attributesSchema, capacityOf, type Attributes, type Character, type CoinChange } from './character/character';
export { DEATH_CAUSES, deathSchema, type Death, type DeathCause } from './character/death';
export { baseValuesOf } from './character/values';
export { ENEMY_LORE, ENEMY_TYPES, type EnemyType } from './content/enemy-lore';
export {
  ITEM_CLASSES,
  ITEM_LORE,
  ITEM_TYPES,
  RARITIES,
  RARITY_LORE,
  TRAIT_LORE,
  TRAITS,
  type ItemClass,
  type ItemType,
  type Lore,
  type Rarity,
  type Trait,
} from './content/item-lore';
export { MODIFIER_LORE, ROOM_LORE, type RoomKind, type RoomModifier } from './content/room-lore';
export { tablesOf, type Tables } from './content/tables';
export { dungeon } from './dungeon';
export {
  coinChangeOf,
  ITEM_PLACES,
  itemMovesOf,
  itemsCreatedBy,
  listingsClosedBy,
  type ItemMove,
  type ItemPlace,
} from './events/bookkeeping';
export {
  eventSchema,
  seenEventSchema,
  type Event,
  type EventOf,
  type SeenEvent,
  type SeenEventOf,
} from './events/events';
export { bonusesSchema, type Bonuses } from './items/bonuses';
export { descriptionOf, itemSchema, loreOf, type Item, type ItemLabel } from './items/item';
export { listingSchema, MAX_PRICE, priceRefusal, type Listing } from './market/listing';
export { purchaseFrom, type Deal, type Purchase } from './market/purchase';
export { RUN_RESULTS, type RunResult } from './run/events';
export { findChance, hitChance } from './run/odds';
export { FINAL_ROOM, FIRST_ROOM, neighboursOf, ROOM_COUNT, roomDifficulty, type Passage } from './run/room';
export { STATUSES, type State, type Status } from './state';
export { actionText } from './text/render';
export { bonusesText, enemyName, epitaphOf, itemFacts } from './text/words';
export {
  characterViewSchema,
  type BonusSource,
  type CarriedItem,
  type CharacterView,
  type ItemView,
} from './view/character-view';
export type { EnemyView, MapRoom, RoomView, RunView } from './view/run-view';
export { viewSchema, type View } from './view/view';
export { isFatal, isFatalToBuy } from './view/warnings';
