import { TUNING } from '../content/tuning';
import { doorUnderfoot, move } from '../physics/motion';
import { CELL, cellOf, isWithin, type Cell } from '../world/grid';
import { bodyStandingIn } from '../world/hero';
import { cellsAbove, floorOf, lastColumnOf, type Level } from '../world/level';
import { MOVES, steer, STEPS, type Move } from './moves';

/** A detour of this many ticks is worth one hit point. */
const TICKS_PER_HP = 10;
/** Jumps are charted from the ends of the ground and from every so many columns: all would be slow. */
const TAKE_OFF_EVERY = 6;

/** Where a move leads from some cell, were there no enemies. */
interface Link {
  readonly move: Move;
  readonly from: number;
  readonly to: number;
  readonly trapDamage: number;
  /** The move's ticks, and the damage counted as ticks. */
  readonly cost: number;
}

/** The way from every cell to the nearest of some goals. */
export interface Course {
  costFrom(cell: Cell): number;
  /** The moves that lead nearer, the best first. */
  movesFrom(cell: Cell): Pick<Link, 'move' | 'trapDamage'>[];
}

/** Where the hero can get from each footing of a level, found by playing moves with the real motion. */
export class Routes {
  readonly #linksFrom: (Link[] | undefined)[];
  readonly #linksInto: (Link[] | undefined)[];

  constructor(readonly level: Level) {
    this.#linksFrom = this.#byCell(undefined);
    this.#linksInto = this.#byCell(undefined);
    for (const ground of [floorOf(level), ...level.platforms]) {
      for (const cell of cellsAbove(ground)) {
        const isTakeOff =
          [ground.column, lastColumnOf(ground)].includes(cell.column) || cell.column % TAKE_OFF_EVERY === 0;
        this.#chart(cell, isTakeOff ? MOVES : STEPS);
      }
    }
  }

  courseTo(goals: readonly Cell[]): Course {
    const costs = this.#costsTo(goals.map((goal) => this.#indexOf(goal)));
    const costAt = (index: number) => costs[index] ?? Infinity;
    return {
      costFrom: (cell) => costAt(this.#indexOf(cell)),
      movesFrom: (cell) =>
        (this.#linksFrom[this.#indexOf(cell)] ?? [])
          .filter(({ from, to }) => costAt(to) < costAt(from) && (costAt(to) === 0 || !this.#isDoor(to)))
          .sort((one, other) => one.cost + costAt(one.to) - (other.cost + costAt(other.to))),
    };
  }

  /** Dijkstra's search backwards from the goals, with one bucket of cells for each whole cost. */
  #costsTo(goals: number[]): number[] {
    const costs = this.#byCell(Infinity);
    for (const goal of goals) costs[goal] = 0;
    const buckets: (number[] | undefined)[] = [goals];
    for (let reached = 0; reached < buckets.length; reached++) {
      for (const cell of buckets[reached] ?? []) {
        // A door ends the level, so no route leads through one.
        if (costs[cell] !== reached || (reached > 0 && this.#isDoor(cell))) continue;
        for (const { from, cost } of this.#linksInto[cell] ?? []) {
          if (reached + cost >= (costs[from] ?? Infinity)) continue;
          costs[from] = reached + cost;
          (buckets[reached + cost] ??= []).push(from);
        }
      }
    }
    return costs;
  }

  #chart(cell: Cell, moves: readonly Move[]): void {
    const links = moves.map((tried) => this.#trace(cell, tried)).filter(({ cost }) => cost < Infinity);
    this.#linksFrom[this.#indexOf(cell)] = links;
    for (const link of links) (this.#linksInto[link.to] ??= []).push(link);
  }

  #trace(start: Cell, tried: Move): Link {
    const { reach, traps } = TUNING;
    const { level } = this;
    const body = bodyStandingIn(start);
    const cameBy = doorUnderfoot(body, level);
    let trapDamage = 0;
    const ticks = steer(tried, body, level, (keys) => {
      move(body, keys, level);
      for (const { kind, column, row } of level.traps) {
        if (isWithin(reach.hazard, body, column * CELL, row)) trapDamage += traps[kind].damage;
      }
      const door = doorUnderfoot(body, level);
      return !door || door === cameBy;
    });
    const cost = ticks + trapDamage * TICKS_PER_HP;
    return { move: tried, from: this.#indexOf(start), to: this.#indexOf(cellOf(body)), trapDamage, cost };
  }

  #byCell<Value>(value: Value): Value[] {
    return new Array<Value>(this.level.width * this.level.height).fill(value);
  }

  #isDoor(index: number): boolean {
    return this.level.doors.some((door) => this.#indexOf(door) === index);
  }

  #indexOf({ column, row }: Cell): number {
    return row * this.level.width + column;
  }
}

const charted = new WeakMap<Level['platforms'], Routes>();

/** Charting is most of the bot's work, so a level's routes are kept until one of its traps breaks. */
export function routesOf(level: Level): Routes {
  const known = charted.get(level.platforms);
  const routes = known && trapPlaces(known.level) === trapPlaces(level) ? known : new Routes(level);
  charted.set(level.platforms, routes);
  return routes;
}

function trapPlaces({ traps }: Level): string {
  return traps.map(({ column, row }) => `${column},${row}`).join(' ');
}
