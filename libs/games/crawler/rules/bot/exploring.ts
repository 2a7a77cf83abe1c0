import type { Direction } from '../content/vocabulary';
import type { CrawlerAction } from '../schemas/actions';
import type { ChartedRoom, CrawlerView } from '../schemas/view';
import { cellsOf } from '../world/grid';
import { goAnd } from './walking';

export function explore(view: CrawlerView): CrawlerAction {
  const sides = sidesOnward(view);
  const doors = view.room.doors.filter(({ side }) => sides.includes(side));
  return goAnd(view, cellsOf(doors), (direction) => ({ type: 'TakeDoor', direction }));
}

/** The doors on a shortest way to a room not yet entered or, once there is none, to the next level. */
export function sidesOnward({ room, chart }: CrawlerView): Direction[] {
  const hasUnknownExit = ({ exits }: ChartedRoom) => exits.some(({ to }) => to === null);
  const exits = chart.find(({ number }) => number === room.number)?.exits ?? [];
  const explored = !chart.some(hasUnknownExit);
  if (explored && room.number === room.level) return ['NORTH'];

  // A breadth-first search from the goal back to this room. Null stands for any room that is not yet explored.
  const reached = new Set([explored ? room.level : null]);
  for (let ring = 0; ring < chart.length; ring++) {
    const onward = exits.filter(({ to }) => reached.has(to));
    if (onward.length > 0) return onward.map(({ side }) => side);
    const next = chart.filter((charted) => charted.exits.some(({ to }) => reached.has(to)));
    for (const { number } of next) reached.add(number);
  }
  throw new Error('The chart shows no way onward.');
}
