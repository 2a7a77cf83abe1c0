import type { CrawlerAction } from '../schemas/actions';
import type { Weapon } from '../schemas/things';
import type { CrawlerView } from '../schemas/view';
import { neighbour, thingAt } from '../world/grid';
import { salePrice } from '../world/weapons';

const nameOf = ({ kind, level }: Weapon) => `the level ${level} ${kind.toLowerCase()}`;

/** What a client asks before it trades or discards. It names the weapon, which the action knows only by its place. */
export function questionOf(view: CrawlerView, action: CrawlerAction): string | null {
  const { room, player } = view;
  if (action.type === 'SellWeapon' || action.type === 'DiscardWeapon') {
    const weapon = player.pack[action.slot];
    if (!weapon) return null;
    if (action.type === 'DiscardWeapon') return `Discard ${nameOf(weapon)}?`;
    return `Sell ${nameOf(weapon)} for ${salePrice(weapon)} gold?`;
  }
  if (action.type !== 'BuyWeapon' && action.type !== 'BuyPotion') return null;
  const { stock = [], potionPrice = null } = thingAt(room.vendors, neighbour(player.at, action.direction)) ?? {};
  if (action.type === 'BuyPotion') return potionPrice === null ? null : `Buy a potion for ${potionPrice} gold?`;
  const weapon = stock[action.shelf];
  return weapon ? `Buy ${nameOf(weapon)} for ${weapon.price} gold?` : null;
}
