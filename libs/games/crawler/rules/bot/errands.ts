import { bestOf } from 'rollbook/engine';
import { STAT_FIELDS, STATS, type Direction, type PlayerClass, type Stat } from '../content/vocabulary';
import { hasFreeSlot } from '../play/player';
import type { CrawlerAction } from '../schemas/actions';
import type { Stats, Vendor, Weapon } from '../schemas/things';
import type { CrawlerView } from '../schemas/view';
import { cellsOf } from '../world/grid';
import { canWield, damageRange } from '../world/weapons';
import { goAnd } from './walking';

/** The proportions that each class grows its stats toward. */
const BUILDS: Record<PlayerClass, Stats> = {
  WARRIOR: { strength: 4, dexterity: 4, constitution: 1, luck: 4 },
  BARBARIAN: { strength: 8, dexterity: 0, constitution: 1, luck: 4 },
  THIEF: { strength: 0, dexterity: 8, constitution: 1, luck: 4 },
};

const POTIONS_WANTED = 12;

/** Spends raises, and takes the best weapon in hand. */
export function equip(view: CrawlerView): CrawlerAction | null {
  const { raises, pack } = view.player;
  if (raises > 0) return { type: 'RaiseStat', stat: laggingStat(view) };
  const better = bestUpgrade(view, pack);
  return better ? { type: 'SwapWeapon', slot: pack.indexOf(better) } : null;
}

export function loot(view: CrawlerView): CrawlerAction | null {
  const { room, player } = view;
  if (room.chests.length === 0) return null;
  const cheapest = bestOf(player.pack, ({ price }) => -price);
  if (cheapest && !hasFreeSlot(player)) {
    return { type: 'DiscardWeapon', slot: player.pack.indexOf(cheapest) };
  }
  return goAnd(view, cellsOf(room.chests), (direction) => ({ type: 'OpenChest', direction }));
}

export function shop(view: CrawlerView): CrawlerAction | null {
  for (const vendor of view.room.vendors) {
    const deal = dealWith(view, vendor);
    if (deal) return goAnd(view, [vendor.at], deal);
  }
  return null;
}

function dealWith(view: CrawlerView, { stock, potionPrice }: Vendor): ((to: Direction) => CrawlerAction) | null {
  const { pack, gold, potions } = view.player;
  if (pack.length > 0) return (direction) => ({ type: 'SellWeapon', direction, slot: 0 });

  const affordable = stock.filter(({ price }) => price <= gold);
  const better = bestUpgrade(view, affordable);
  if (better) return (direction) => ({ type: 'BuyWeapon', direction, shelf: stock.indexOf(better) });

  const buysPotion = potionPrice !== null && potionPrice <= gold && potions < POTIONS_WANTED;
  return buysPotion ? (direction) => ({ type: 'BuyPotion', direction }) : null;
}

function laggingStat({ player }: CrawlerView): Stat {
  const build = BUILDS[player.class];
  return bestOf(STATS, (stat) => build[STAT_FIELDS[stat]] / player.stats[STAT_FIELDS[stat]]) ?? 'CONSTITUTION';
}

/** The weapon with which the player would hit hardest, unless the one in hand is as good. */
function bestUpgrade(view: CrawlerView, weapons: readonly Weapon[]): Weapon | undefined {
  const { stats, weapon: inHand } = view.player;
  const best = bestOf([inHand, ...weapons.filter((weapon) => canWield(stats, weapon))], (weapon) => {
    const { min, max } = damageRange({ stats, weapon });
    return min + max;
  });
  return best === inHand ? undefined : best;
}
