import type { Facing } from '../content/vocabulary';

/** Moving things are placed in hundredths of a cell, so that the simulation needs only whole numbers. */
export const CELL = 100;

/** Column 0 is on the left, and row 0 at the top. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The column or row in which a coordinate is drawn. */
export function cellAt(coordinate: number): number {
  return Math.floor(coordinate / CELL + 0.5);
}

export function cellOf({ x, y }: Point): Cell {
  return { column: cellAt(x), row: cellAt(y) };
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.column === other.column && one.row === other.row;
}

export function isWithin(reach: number, point: Point, x: number, row: number): boolean {
  return Math.abs(point.y - row * CELL) < reach && Math.abs(point.x - x) < reach;
}

export function signOf(facing: Facing): number {
  return facing === 'LEFT' ? -1 : 1;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
