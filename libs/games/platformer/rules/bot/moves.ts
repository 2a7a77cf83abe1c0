import type { Key } from '../content/vocabulary';
import { CELL, cellAt, clamp } from '../world/grid';
import type { Body } from '../world/hero';
import type { Level } from '../world/level';

/** A way from one footing to the next: tap a key or none, and steer to a column some way off. */
export interface Move {
  readonly tap: Key | null;
  readonly columns: number;
}

export const STEPS: readonly Move[] = [-1, 1].map((columns) => ({ tap: null, columns }));

export const MOVES: readonly Move[] = [
  ...STEPS,
  ...[0, -3, 3, -6, 6, -9, 9].map((columns): Move => ({ tap: 'JUMP', columns })),
  { tap: 'DROP', columns: 0 },
];

const LONGEST_MOVE_TICKS = 60;

const LEFT: Key[] = ['LEFT'];
const RIGHT: Key[] = ['RIGHT'];
const NO_KEYS: Key[] = [];

/** Steers a body through a move and counts its ticks. `press` plays one tick, and returns whether to go on. */
export function steer({ tap, columns }: Move, body: Body, level: Level, press: (keys: Key[]) => boolean): number {
  const goalX = clamp(cellAt(body.x) + columns, 0, level.width - 1) * CELL;
  for (let ticks = 1; ticks < LONGEST_MOVE_TICKS; ticks++) {
    const steering = body.x > goalX ? LEFT : body.x < goalX ? RIGHT : NO_KEYS;
    const goesOn = press(ticks === 1 && tap ? [...steering, tap] : steering);
    if (!goesOn || (body.standing && body.x === goalX)) return ticks;
  }
  return Infinity;
}
