import type { Bonuses } from '../items/bonuses';
import type { EnemyType } from './enemy-lore';
import type { ItemClass, ItemType, Rarity, Trait } from './item-lore';
import type { RoomKind, RoomModifier } from './room-lore';

/** Both ends are included. */
export type Span = readonly [low: number, high: number];

export interface ItemTypeRow {
  readonly type: ItemType;
  readonly class: ItemClass;
  readonly bonuses: Bonuses;
  readonly damage?: number;
  readonly heals?: number;
}

export interface TraitRow {
  readonly trait: Trait;
  readonly bonuses: Bonuses;
  readonly chance: number;
}

export interface RarityRow {
  readonly rarity: Rarity;
  readonly bonus: number;
  readonly chance: number;
}

export interface EnemyRow {
  readonly type: EnemyType;
  readonly att: Span;
  readonly def: Span;
  readonly hp: Span;
  readonly damage: Span;
  readonly coins: Span;
}

export interface RoomKindRow {
  readonly kind: RoomKind;
  readonly percent: number;
  readonly names: readonly string[];
}

/** The items, enemies, rooms and limits of the game. */
export interface Tables {
  readonly itemTypes: readonly ItemTypeRow[];
  readonly traits: readonly TraitRow[];
  readonly rarities: readonly RarityRow[];
  readonly startingWeapon: ItemTypeRow;
  readonly startingRation: ItemTypeRow;
  readonly enemies: readonly EnemyRow[];
  /** Enemies gain 1 ATT for each `step` of a room's difficulty above `from`. */
  readonly attackGain: { readonly from: number; readonly step: number };
  readonly roomKinds: readonly RoomKindRow[];
  readonly roomModifiers: readonly RoomModifier[];
  readonly unarmedDamage: number;
  readonly limits: Limits;
}

/** Trade can bring a character any number of items, so every place that holds them has a limit. */
interface Limits {
  readonly listings: number;
  readonly itemsOnFloor: number;
  readonly consumablesInEffect: number;
}
