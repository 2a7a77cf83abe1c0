import { range, type Dice } from 'rollbook/engine';
import { ITEM_LORE, RARITY_LORE, TRAIT_LORE } from '../content/item-lore';
import type { ItemTypeRow, RarityRow, TraitRow } from '../content/table-types';
import { addBonuses, bonuses } from './bonuses';
import type { Item } from './item';

export interface Parts {
  readonly base: ItemTypeRow;
  readonly trait?: TraitRow;
  readonly rarity?: RarityRow;
}

export function forgeItem({ base, trait, rarity }: Parts, dice: Dice): Item {
  const extra = rarity?.bonus ?? 0;
  const words = [trait && TRAIT_LORE[trait.trait], ITEM_LORE[base.type], rarity && RARITY_LORE[rarity.rarity]];
  return {
    id: drawItemId(dice),
    name: words.flatMap((word) => word?.name ?? []).join(' '),
    class: base.class,
    type: base.type,
    trait: trait?.trait ?? null,
    rarity: rarity?.rarity ?? null,
    bonuses: addBonuses([base.bonuses, ...(trait ? [trait.bonuses] : []), bonuses(extra, extra, extra, extra)]),
    damage: base.damage === undefined ? null : base.damage + extra,
    heals: base.heals ?? null,
  };
}

/** 100 random bits in 20 characters: among 10^10 items, the chance that any two share an id is below 10^-10. */
function drawItemId(dice: Dice): string {
  const fiveDigits = () =>
    dice
      .between(0, 32 ** 5 - 1)
      .toString(32)
      .padStart(5, '0');
  return range(4).map(fiveDigits).join('');
}
