import type { CrawlerAction } from '../schemas/actions';
import type { CrawlerView } from '../schemas/view';
import { fight } from './combat';
import { equip, loot, shop } from './errands';
import { explore } from './exploring';

/**
 * Clears each room, then empties its chests, trades, and walks on to the nearest room that it has not seen. It has no
 * memory, so each step must change the view in a way that keeps it from being chosen again.
 */
export function bot(view: CrawlerView): CrawlerAction {
  return equip(view) ?? fight(view) ?? loot(view) ?? shop(view) ?? explore(view);
}
