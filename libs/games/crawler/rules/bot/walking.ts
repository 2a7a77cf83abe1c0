import { itemAt } from 'rollbook/engine';
import type { Direction } from '../content/vocabulary';
import { refusalOf } from '../play/decide';
import type { CrawlerAction } from '../schemas/actions';
import type { Cell } from '../schemas/things';
import type { CrawlerView } from '../schemas/view';
import { furnitureOf } from '../world/grid';
import { StepMap } from '../world/step-map';

export function mapTo({ room, player }: CrawlerView, goals: readonly Cell[]): StepMap {
  return new StepMap(room.rows, goals, { blocked: furnitureOf(room), upTo: player.at });
}

/** A step toward the nearest goal or, next to it, what there is to do. For a room with no monsters. */
export function goAnd(
  view: CrawlerView,
  goals: readonly Cell[],
  onArrival: (direction: Direction) => CrawlerAction,
): CrawlerAction {
  const map = mapTo(view, goals);
  const direction = itemAt(map.waysFrom(view.player.at), 0);
  const action = map.stepsFrom(view.player.at) === 1 ? onArrival(direction) : { type: 'Step' as const, direction };
  return refusalOf(view, action)?.reason === 'TOO_FEW_POINTS' ? { type: 'EndTurn' } : action;
}
