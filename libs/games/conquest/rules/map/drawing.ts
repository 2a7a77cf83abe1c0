import { itemAt, publicDice, range, sum } from 'rollbook/engine';
import { createNoise2D } from 'simplex-noise';
import { cellsAround, CHART_SIZE, linesFrom, territoryInCell, type Point } from './chart';
import { placeName, TERRITORIES, type Territory } from './territories';

export interface TerritoryShape {
  readonly territory: Territory;
  readonly name: string;
  /** A simple polygon, clockwise. Along a border, the two outlines have the very same points. */
  readonly outline: readonly Point[];
  /** A point well inside, on which to centre the name and the units. */
  readonly label: Point;
}

/** The map for an SVG whose viewBox is `0 0 width height`. Whatever no shape covers is water. */
export interface MapDrawing {
  readonly width: number;
  readonly height: number;
  /** In the order of `TERRITORIES`. */
  readonly shapes: readonly TerritoryShape[];
}

const CELL = { width: 30, height: 38 };
const MARGIN = 1;
const POINTS_PER_SIDE = 3;

/** In cells. The ripples are gentle enough that no two lines come to cross. */
const RIPPLES = [
  { length: 9, height: 0.45 },
  { length: 2.2, height: 0.14 },
  { length: 0.7, height: 0.045 },
];

let drawn: MapDrawing | undefined;

/** The chart with its corners rounded and its lines rippled. */
export function mapDrawing(): MapDrawing {
  return (drawn ??= draw());
}

function draw(): MapDrawing {
  const project = projection();
  const shapes = TERRITORIES.map((territory) => {
    const corners = cornersOf(territory).map(rounded);
    const outline = subdivided(corners).map(project);
    return { territory, name: placeName(territory), outline, label: project(middleOf(corners)) };
  });
  return {
    width: (CHART_SIZE.width + 2 * MARGIN) * CELL.width,
    height: (CHART_SIZE.height + 2 * MARGIN) * CELL.height,
    shapes,
  };
}

/** Walks round a territory from its first cell, keeping it on the right hand. */
function cornersOf(territory: Territory): Point[] {
  const { width, height } = CHART_SIZE;
  const first = range(width * height).findIndex(
    (cell) => territoryInCell(cell % width, Math.floor(cell / width)) === territory,
  );
  const start = { x: first % width, y: Math.floor(first / width) };
  const corners: Point[] = [];
  let corner: Point | undefined | null = start;
  do {
    corners.push(corner);
    const cells = cellsAround(corner);
    corner = linesFrom(corner).find((line, direction) => line && cells[(direction + 1) % cells.length] === territory);
  } while (corner && (corner.x !== start.x || corner.y !== start.y));
  return corners;
}

/** It depends on the corner alone, so all the outlines that meet there move together. */
function rounded(corner: Point): Point {
  return middleOf([corner, ...linesFrom(corner).filter((line) => line !== null)]);
}

function middleOf(points: readonly Point[]): Point {
  return { x: sum(points.map(({ x }) => x)) / points.length, y: sum(points.map(({ y }) => y)) / points.length };
}

function subdivided(corners: readonly Point[]): Point[] {
  return corners.flatMap((from, index) => {
    const to = itemAt(corners, (index + 1) % corners.length);
    // Weighted so that a border gives the same numbers whichever way it is walked.
    const between = (one: number, other: number, step: number) =>
      step === 0 ? one : (one * (POINTS_PER_SIDE - step) + other * step) / POINTS_PER_SIDE;
    return range(POINTS_PER_SIDE).map((step) => ({ x: between(from.x, to.x, step), y: between(from.y, to.y, step) }));
  });
}

function projection(): (point: Point) => Point {
  const dice = publicDice('conquest', 'coastline');
  const ripple = () => {
    const noise = createNoise2D(() => dice.fraction());
    return ({ x, y }: Point) => sum(RIPPLES.map(({ length, height }) => height * noise(x / length, y / length)));
  };
  const across = ripple();
  const down = ripple();
  return (point) => ({
    x: Math.round((MARGIN + point.x + across(point)) * CELL.width),
    y: Math.round((MARGIN + point.y + down(point)) * CELL.height),
  });
}
