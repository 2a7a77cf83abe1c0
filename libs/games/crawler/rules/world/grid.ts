import { DIRECTIONS, TILES, type Direction } from '../content/vocabulary';
import type { Cell, Room } from '../schemas/things';

interface Placed {
  readonly at: Cell;
}

const OFFSETS: Record<Direction, Cell> = {
  NORTH: { x: 0, y: -1 },
  SOUTH: { x: 0, y: 1 },
  WEST: { x: -1, y: 0 },
  EAST: { x: 1, y: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = { NORTH: 'SOUTH', SOUTH: 'NORTH', WEST: 'EAST', EAST: 'WEST' };

export function neighbour({ x, y }: Cell, direction: Direction): Cell {
  const offset = OFFSETS[direction];
  return { x: x + offset.x, y: y + offset.y };
}

export function neighbours(cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => neighbour(cell, direction));
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

export function areAdjacent(one: Cell, other: Cell): boolean {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y) === 1;
}

export function areWithin(range: number, one: Cell, other: Cell): boolean {
  return Math.abs(one.x - other.x) <= range && Math.abs(one.y - other.y) <= range;
}

/** The way to an adjacent cell. */
export function directionTo(from: Cell, to: Cell): Direction | undefined {
  return DIRECTIONS.find((direction) => sameCell(neighbour(from, direction), to));
}

export function thingAt<Thing extends Placed>(things: readonly Thing[], cell: Cell): Thing | undefined {
  return things.find(({ at }) => sameCell(at, cell));
}

export function cellsOf(things: readonly Placed[]): Cell[] {
  return things.map(({ at }) => at);
}

/** The cell of floor in front of a door. */
export function doorstep({ at, side }: Placed & { readonly side: Direction }): Cell {
  return neighbour(at, OPPOSITE[side]);
}

/** Row by row, from the north-west. */
export function floorCells(rows: readonly string[]): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === TILES.floor) cells.push({ x, y });
  });
  return cells;
}

export type Obstacle = 'wall' | 'door' | 'monster' | 'chest' | 'vendor';

/** What keeps anyone from stepping onto the cell, or null if it is free. */
export function obstacleAt(room: Room, cell: Cell): Obstacle | null {
  const tile = room.rows[cell.y]?.[cell.x];
  if (tile !== TILES.floor) return tile === TILES.door ? 'door' : 'wall';
  if (thingAt(room.monsters, cell)) return 'monster';
  if (thingAt(room.chests, cell)) return 'chest';
  return thingAt(room.vendors, cell) ? 'vendor' : null;
}

export function freeDirections(room: Room, from: Cell): Direction[] {
  return DIRECTIONS.filter((direction) => obstacleAt(room, neighbour(from, direction)) === null);
}

/** The cells of the things that stand still and cannot be walked through. */
export function furnitureOf({ chests, vendors }: Room): Cell[] {
  return cellsOf([...chests, ...vendors]);
}
