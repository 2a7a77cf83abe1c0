import { counted, listed } from 'rollbook/engine';
import { ENEMY_LORE } from '../content/enemy-lore';
import type { Death, DeathCause } from '../character/death';
import type { Bonuses } from '../items/bonuses';
import type { Item } from '../items/item';
import type { EnemyLabel } from '../run/enemy';
import type { RoomLabel } from '../run/room';

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function enemyName({ id, type }: EnemyLabel): string {
  return `${ENEMY_LORE[type].name} #${id}`;
}

export function roomName({ number, name }: RoomLabel): string {
  return `the ${name} (room ${number})`;
}

/** "ATT +2, HP -1". Zeros are left out. */
export function bonusesText({ att, def, per, hp }: Bonuses): string {
  return Object.entries({ ATT: att, DEF: def, PER: per, HP: hp })
    .filter(([, bonus]) => bonus !== 0)
    .map(([name, bonus]) => `${name} ${bonus > 0 ? '+' : ''}${bonus}`)
    .join(', ');
}

/** "weapon, ATT +1, DEF +1, damage 4". */
export function itemFacts(item: Item): string {
  const { bonuses, damage, heals } = item;
  const facts = [bonusesText(bonuses), damage !== null && `damage ${damage}`, heals !== null && `heals ${heals}`];
  return [item.class.toLowerCase(), ...facts.filter(Boolean)].join(', ');
}

const MANNERS: Readonly<Record<DeathCause, string>> = {
  BLOW: 'struck down by',
  SEARCH: 'worn out by one search too many',
  PICK_UP: 'killed by picking up',
  DROP: 'killed by letting go of',
  EQUIP: 'killed by changing to',
  UNEQUIP: 'killed by putting away',
  USE: 'killed by trying',
  WEAR_OFF: 'killed when the stimulants wore off',
  LIST: 'killed by trying to sell',
  WITHDRAW: 'killed by taking back',
  BUY: 'killed by buying',
  RECLAIM: 'killed by reclaiming',
};

/** "struck down by a goose in the Union Bar (room 7) on run 2", for a gravestone. */
export function epitaphOf({ cause, enemy, item, run, room }: Death): string {
  const culprit = enemy ? ENEMY_LORE[enemy].name : item?.name;
  const where = room && run !== null ? `in ${roomName(room)} on run ${run}` : 'between runs';
  return [MANNERS[cause], culprit && withArticle(culprit), where].filter(Boolean).join(' ');
}

/** What vanishes at the end of a life. */
export function estateText(coins: number, listings: number): string {
  const offers = listings > 0 ? [`${counted(listings, 'listing')} on the market`] : [];
  return listed([...(coins > 0 ? [counted(coins, 'coin')] : []), ...offers, 'all its items']);
}

export function lossText({ coins, listings }: { coins: { amount: number }; listings: readonly string[] }): string {
  return `It lost ${estateText(-coins.amount, listings.length)}.`;
}
