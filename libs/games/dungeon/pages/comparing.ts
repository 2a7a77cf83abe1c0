import type { Item } from '../rules';

export type Gear = Pick<Item, 'id' | 'name' | 'class' | 'bonuses' | 'damage'>;

export interface Comparison {
  /** What it would replace. */
  readonly rival: Gear | undefined;
  /** Only the values that would change. */
  readonly changes: readonly (readonly [name: string, change: number])[];
}

const BARE_HANDS_DAMAGE = 1;

/** What equipping an item would change. Null for one that cannot be equipped, or is already. */
export function compare(item: Gear, equipped: readonly Gear[]): Comparison | null {
  if (item.class !== 'WEAPON' && item.class !== 'ARMOUR') return null;
  const rival = equipped.find((worn) => worn.class === item.class);
  if (rival?.id === item.id) return null;
  const gain = (value: keyof Gear['bonuses']) => item.bonuses[value] - (rival?.bonuses[value] ?? 0);
  const damage = item.damage === null ? 0 : item.damage - (rival?.damage ?? BARE_HANDS_DAMAGE);
  const changes = Object.entries({ ATT: gain('att'), DEF: gain('def'), PER: gain('per'), HP: gain('hp'), damage });
  return { rival, changes: changes.filter(([, change]) => change !== 0) };
}
