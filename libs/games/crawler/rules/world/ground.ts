import { range, type Dice } from 'rollbook/engine';
import { createNoise2D } from 'simplex-noise';
import { TABLES } from '../content/tables';
import { TILES, type Direction } from '../content/vocabulary';
import type { Cell, Door } from '../schemas/things';
import { cellsOf, doorstep, neighbour } from './grid';
import type { Doorway } from './levels';
import { StepMap } from './step-map';

/** A room before anything is put in it. */
export interface Ground {
  readonly rows: string[];
  readonly doors: Door[];
  /** Where the paths from the doors meet. */
  readonly hub: Cell;
  readonly path: readonly Cell[];
}

/** From 0 to 2. */
export type Noise = (cell: Cell) => number;

/** Doors keep this far from the corners, so that no two share a doorstep. */
const CORNER = 2;

export function noiseOf(dice: Dice): Noise {
  const { rooms } = TABLES;
  const simplex = createNoise2D(() => dice.fraction());
  return ({ x, y }) => 1 + simplex(x * rooms.noiseScale, y * rooms.noiseScale);
}

export function digGround(doorways: readonly Doorway[], noise: Noise, dice: Dice): Ground {
  const { rooms } = TABLES;
  const size = dice.between(rooms.minSide, rooms.maxSide);
  const doors = doorways.map(({ side, kind }) => ({ side, at: doorCell(side, size, dice), kind }));
  const margin = Math.floor(size / 4);
  const hub = { x: dice.between(margin, size - 1 - margin), y: dice.between(margin, size - 1 - margin) };
  const path = doors.flatMap((door) => randomPath(doorstep(door), hub, dice));

  const isDoor = membership(cellsOf(doors), size);
  const isPath = membership(path, size);
  const isRim = ({ x, y }: Cell) => Math.min(x, y) === 0 || Math.max(x, y) === size - 1;
  const draw = (isFloor: (cell: Cell) => boolean) =>
    drawRows(size, (cell) => (isDoor(cell) ? TILES.door : isFloor(cell) ? TILES.floor : TILES.wall));

  const rough = draw((cell) => !isRim(cell) && (isPath(cell) || noise(cell) < rooms.wallFrom));
  const fromDoors = new StepMap(rough, cellsOf(doors));
  return { rows: draw((cell) => fromDoors.stepsFrom(cell) < Infinity), doors, hub, path };
}

function doorCell(side: Direction, size: number, dice: Dice): Cell {
  const along = dice.between(CORNER, size - 1 - CORNER);
  const across = side === 'NORTH' || side === 'WEST' ? 0 : size - 1;
  return side === 'NORTH' || side === 'SOUTH' ? { x: along, y: across } : { x: across, y: along };
}

/** The steps that lead from one cell to the other, taken in a random order. Both ends are included. */
function randomPath(from: Cell, to: Cell, dice: Dice): Cell[] {
  const steps = [
    ...new Array<Direction>(Math.abs(to.x - from.x)).fill(to.x < from.x ? 'WEST' : 'EAST'),
    ...new Array<Direction>(Math.abs(to.y - from.y)).fill(to.y < from.y ? 'NORTH' : 'SOUTH'),
  ];
  let at = from;
  return [from, ...dice.shuffle(steps).map((direction) => (at = neighbour(at, direction)))];
}

/** A quick test for whether a cell is one of these. */
export function membership(cells: readonly Cell[], size: number): (cell: Cell) => boolean {
  const indexes = new Set(cells.map(({ x, y }) => y * size + x));
  return ({ x, y }) => indexes.has(y * size + x);
}

function drawRows(size: number, tileAt: (cell: Cell) => string): string[] {
  const line = range(size);
  return line.map((y) => line.map((x) => tileAt({ x, y })).join(''));
}
