import {
  actionToward,
  directionTo,
  furnitureOf,
  obstacleAt,
  questionOf,
  refusalOf,
  StepMap,
  TABLES,
  thingAt,
} from '../rules';
import type { Cell, CrawlerAction, CrawlerView, Direction } from '../rules';

/** What the player wants done. Each call gives the next action, null when it is done, or the reason why it cannot be. */
export type Order = (view: CrawlerView) => CrawlerAction | { readonly excuse: string } | null;

/** A trade names a slot, which may hold another weapon than the player agreed to by the time that its turn comes. */
export function once(action: CrawlerAction, seen: CrawlerView): Order {
  const left = [action];
  return (view) => {
    if (!left.pop()) return null;
    const same = questionOf(view, action) === questionOf(seen, action);
    return same ? action : { excuse: 'That weapon had moved, so nothing was done.' };
  };
}

/** A blow at the monster on a cell beside the player, unless it has fallen or left meanwhile. Null if none is there. */
export function strike(cell: Cell, seen: CrawlerView): Order | null {
  const quarry = thingAt(seen.room.monsters, cell);
  if (!quarry || !directionTo(seen.player.at, cell)) return null;
  const left = [quarry.id];
  return ({ room, player }) => {
    const wanted = left.pop();
    const monster = room.monsters.find(({ id }) => id === wanted);
    const direction = monster && directionTo(player.at, monster.at);
    return direction ? { type: 'Attack', direction } : null;
  };
}

/** What an arrow key means on the view at hand. With no monster in the room, a lack of points first ends the turn. */
export function toward(direction: Direction): Order {
  let done = false;
  return (view) => {
    if (done) return null;
    const action = actionToward(view, direction);
    const needsRest = view.room.monsters.length === 0 && refusalOf(view, action)?.reason === 'TOO_FEW_POINTS';
    done = !needsRest;
    return needsRest ? { type: 'EndTurn' } : action;
  };
}

/** Drops an order if the player has been hit since giving it, so that they can think again. */
export function unlessHit(order: Order, seen: CrawlerView): Order {
  return (view) => {
    const step = order(view);
    return step && view.player.hp < seen.player.hp ? { excuse: 'You were hit, so what waited was not played.' } : step;
  };
}

export function isChased(view: CrawlerView): boolean {
  const { x, y } = view.player.at;
  const { chaseRange } = TABLES;
  return view.room.monsters.some(({ at }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= chaseRange);
}

/**
 * Walks to a cell, and then attacks, opens or goes through what is there. While monsters give chase, it goes no
 * further than this turn's points.
 */
export function goTo(cell: Cell, start: CrawlerView): Order {
  const quarry = thingAt(start.room.monsters, cell)?.id;
  let arrival: Order | undefined;
  return (view) => {
    if (arrival) return arrival(view);
    const { room, player, turn } = view;
    if (room.level !== start.room.level || room.number !== start.room.number) return null;
    if (turn !== start.turn && isChased(view)) return null;

    const goal = room.monsters.find(({ id }) => id === quarry)?.at ?? cell;
    const obstacle = obstacleAt(room, goal);
    if (obstacle === 'wall') return { excuse: 'That is a wall.' };
    const direction = directionTo(player.at, goal);
    if (direction) return obstacle === 'vendor' ? null : (arrival = toward(direction))(view);

    const blocked = [...furnitureOf(room), ...room.monsters.map(({ at }) => at)];
    const steps = new StepMap(room.rows, [goal], { blocked });
    if (steps.stepsFrom(player.at) === 0) return null;
    const [way] = steps.waysFrom(player.at);
    return way ? { type: 'Step', direction: way } : { excuse: 'A monster blocks the way there.' };
  };
}
