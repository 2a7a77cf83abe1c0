import { viewSchema, furnitureOf, StepMap, tablesOf, type Cell, type CrawlerView } from '@rollbook/crawler';
import type { Table } from '../../match/table';
import { Mistake } from '../../session/shell';
import { distance } from './sights';

/** Walks until the goal is adjacent. While a monster could arrive within one turn, it takes one step at most. */
export async function travel(start: CrawlerView, goal: Cell, send: Table['send']): Promise<void> {
  const ways = new StepMap(start.room.rows, [goal], { blocked: furnitureOf(start.room) });
  let view = start;
  while (distance(view.player.at, goal) > 1) {
    if (view !== start && isThreatened(view)) throw new Mistake('You stop: a monster is near.');
    const [direction] = ways.waysFrom(view.player.at);
    if (!direction) throw new Mistake('There is no way there.');
    view = viewSchema.parse((await send({ type: 'Step', direction })).view);
  }
}

function isThreatened(view: CrawlerView): boolean {
  const { turn, step } = tablesOf(view).points;
  return view.room.monsters.some(({ at }) => distance(at, view.player.at) <= turn / step);
}
