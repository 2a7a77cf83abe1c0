import { UserError, type MatchInfo } from 'rollbook/terminal';
import { furnitureOf, StepMap, TABLES, type Cell, type crawler, type CrawlerView } from '../rules';
import { distance } from './inspectables';

/** Walks until the goal is adjacent. While a monster could arrive within one turn, it takes one step at most. */
export async function travel(start: CrawlerView, goal: Cell, send: MatchInfo<typeof crawler>['send']): Promise<void> {
  const ways = new StepMap(start.room.rows, [goal], { blocked: furnitureOf(start.room) });
  let view = start;
  while (distance(view.player.at, goal) > 1) {
    if (view !== start && isThreatened(view)) throw new UserError('You stop: a monster is near.');
    const [direction] = ways.waysFrom(view.player.at);
    if (!direction) throw new UserError('There is no way there.');
    view = await send({ type: 'Step', direction });
  }
}

function isThreatened(view: CrawlerView): boolean {
  const { turn, step } = TABLES.points;
  return view.room.monsters.some(({ at }) => distance(at, view.player.at) <= turn / step);
}
