import { DIRECTIONS, TILES, type Direction } from '../content/vocabulary';
import type { Cell } from '../schemas/things';
import { neighbour } from './grid';

const UNREACHED = -1;
const BLOCKED = -2;
const FLOOR = TILES.floor.charCodeAt(0);

interface Limits {
  readonly blocked?: readonly Cell[];
  /** Saves time: cells further from the goals than this one may be left out of the map. */
  readonly upTo?: Cell;
}

/** The number of steps from each cell of floor to the nearest goal, found breadth-first. */
export class StepMap {
  readonly #width: number;
  readonly #counts: number[];

  /** The rows must have no floor on their rim. A goal may lie anywhere, even on a blocked cell or a door. */
  constructor(rows: readonly string[], goals: readonly Cell[], { blocked = [], upTo }: Limits = {}) {
    const width = rows[0]?.length ?? 0;
    const indexOf = ({ x, y }: Cell) => y * width + x;
    const counts = new Array<number>(width * rows.length).fill(UNREACHED);
    for (const cell of blocked) counts[indexOf(cell)] = BLOCKED;
    for (const cell of goals) counts[indexOf(cell)] = 0;
    flood(rows.join(''), width, counts, goals.map(indexOf), upTo ? indexOf(upTo) : UNREACHED);
    this.#width = width;
    this.#counts = counts;
  }

  /** Infinity where there is no way. */
  stepsFrom({ x, y }: Cell): number {
    const count = this.#counts[y * this.#width + x] ?? UNREACHED;
    return count < 0 ? Infinity : count;
  }

  /** The first steps of the shortest paths, in the order north, south, west, east. */
  waysFrom(cell: Cell): Direction[] {
    const steps = this.stepsFrom(cell);
    if (steps === Infinity) return [];
    return DIRECTIONS.filter((direction) => this.stepsFrom(neighbour(cell, direction)) < steps);
  }
}

function flood(tiles: string, width: number, counts: number[], queue: number[], last: number): void {
  const offsets = [-width, width, -1, 1];
  for (const index of queue) {
    if (index === last) return;
    const count = (counts[index] ?? 0) + 1;
    for (const offset of offsets) {
      const next = index + offset;
      if (next < 0 || next >= counts.length) continue;
      if (counts[next] !== UNREACHED || tiles.charCodeAt(next) !== FLOOR) continue;
      counts[next] = count;
      queue.push(next);
    }
  }
}
