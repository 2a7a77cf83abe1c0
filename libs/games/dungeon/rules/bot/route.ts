import { bestOf } from 'rollbook/engine';
import { FINAL_ROOM, neighboursOf } from '../run/room';
import type { RunView } from '../view/run-view';

/** In steps: what it is worth walking to avoid one enemy that was left alive. */
const ENEMY_DETOUR = 20;

interface Way {
  readonly room: number;
  readonly firstStep: number;
  readonly cost: number;
}

/** The passage to take: towards the final room once it is on the map, else towards the most promising new room. */
export function nextStep(run: RunView): number | undefined {
  const ways = waysToUnvisited(run);
  // Visible passages lead from lower rooms to higher ones, so room i is on the way out with chance 1 / (i + 1).
  const best = ways.find(({ room }) => room === FINAL_ROOM) ?? bestOf(ways, ({ room, cost }) => -cost - room);
  return best?.firstStep;
}

/** Dijkstra's search through the visited rooms. */
function waysToUnvisited({ room: here, rooms, passages }: RunView): Way[] {
  const enemiesIn = new Map(rooms.map(({ number, enemies }) => [number, enemies ?? 0]));
  const settled = new Set([here.number]);
  const ways: Way[] = [];
  let open: Way[] = here.exits.map((room) => ({ room, firstStep: room, cost: 1 }));

  for (let way = cheapest(open); way; way = cheapest(open)) {
    const { room, firstStep, cost } = way;
    settled.add(room);
    const enemies = enemiesIn.get(room);
    if (enemies === undefined || room === FINAL_ROOM) ways.push(way);
    else {
      const onward = cost + 1 + ENEMY_DETOUR * enemies;
      open.push(...neighboursOf(passages, room).map((next) => ({ room: next, firstStep, cost: onward })));
    }
    open = open.filter((other) => !settled.has(other.room));
  }
  return ways;
}

function cheapest(ways: readonly Way[]): Way | undefined {
  return bestOf(ways, ({ cost }) => -cost);
}
