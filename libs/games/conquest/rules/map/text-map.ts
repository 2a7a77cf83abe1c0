import { bestOf, range, sum } from 'rollbook/engine';
import { CHART_SIZE, linesFrom, territoryInCell, type Point } from './chart';
import { placeName, TERRITORIES, type Territory } from './territories';

export interface TextLabel extends Point {
  readonly territory: Territory;
}

/** The map for a terminal. `x` is a column and `y` a line, both from 0. */
export interface TextMap {
  readonly width: number;
  readonly height: number;
  /** Borders, coasts and water, with the land left blank. */
  readonly lines: readonly string[];
  /** By line and column: the territory to colour there, or null on a border and in water. */
  readonly land: readonly (readonly (Territory | null)[])[];
  /** The middle of room for the territory's name, with room for `TEXT_LABEL_WIDTH` characters on the line below. */
  readonly labels: readonly TextLabel[];
}

export const TEXT_LABEL_WIDTH = 7;

/** A character is about twice as tall as it is wide. */
const COLUMNS_PER_CELL = 2;

/** Indexed by the lines that leave a corner: 1 up, 2 right, 4 down, 8 left. */
const JOINTS = ' ╵╶╰╷│╭├╴╯─┴╮┤┬┼';
const WAVE_SPACING = 4;

let drawn: TextMap | undefined;

export function textMap(): TextMap {
  return (drawn ??= draw());
}

/** The column at which a text starts when it is centred on a label. */
export function startColumn(label: Point, length: number): number {
  return label.x - Math.floor(length / 2);
}

function draw(): TextMap {
  const width = CHART_SIZE.width * COLUMNS_PER_CELL + 1;
  const height = CHART_SIZE.height + 1;
  const places = range(height).map((y) => range(width).map((x) => ({ x, y })));
  const land = places.map((row) => row.map(landAt));
  const lines = places.map((row) => row.map(characterAt).join(''));
  const labels = TERRITORIES.map((territory) => {
    const inside = places.flat().filter(({ x, y }) => land[y]?.[x] === territory);
    return labelOf(territory, inside);
  });
  return { width, height, lines, land, labels };
}

function jointAt({ x, y }: Point): string {
  const lines = linesFrom({ x: Math.floor(x / COLUMNS_PER_CELL), y });
  if (x % COLUMNS_PER_CELL !== 0) return lines[1] ? '─' : ' ';
  return JOINTS.charAt(sum(lines.map((line, direction) => (line ? 2 ** direction : 0))));
}

function landAt(place: Point): Territory | null {
  return jointAt(place) === ' ' ? territoryInCell(Math.floor(place.x / COLUMNS_PER_CELL), place.y) : null;
}

function characterAt(place: Point): string {
  const joint = jointAt(place);
  const isWave = joint === ' ' && !landAt(place) && (place.x + 2 * place.y) % WAVE_SPACING === 1;
  return isWave ? '~' : joint;
}

function labelOf(territory: Territory, inside: readonly Point[]): TextLabel {
  const hasRoom = (middle: Point, length: number) =>
    range(length).every((step) => landAt({ x: startColumn(middle, length) + step, y: middle.y }) === territory);
  const roomy = inside.filter(
    ({ x, y }) => hasRoom({ x, y }, placeName(territory).length) && hasRoom({ x, y: y + 1 }, TEXT_LABEL_WIDTH),
  );
  const label = bestOf(roomy, ({ x, y }) => -sum(inside.map((other) => (other.x - x) ** 2 + (other.y - y - 0.5) ** 2)));
  if (!label) throw new Error(`The chart has no room for the name of ${placeName(territory)}.`);
  return { territory, ...label };
}
