import { itemAt } from 'rollbook/engine';
import { mapDrawing, REGION_TERRITORIES, REGIONS, type Point, type Territory } from '../rules';

const textOf = ({ x, y }: Point) => `${x} ${y}`;
const regionOf = (territory: Territory) => REGIONS.find((region) => REGION_TERRITORIES[region].includes(territory));

const { width, height, shapes } = mapDrawing();

const sides = shapes.flatMap(({ territory, outline }) =>
  outline.map((point, index) => ({
    region: regionOf(territory),
    from: textOf(point),
    to: textOf(itemAt(outline, (index + 1) % outline.length)),
  })),
);
const regionBeside = new Map(sides.map(({ region, from, to }) => [`${to} ${from}`, region]));

const lands = shapes.map(({ outline, ...land }) => ({ ...land, path: `M${outline.map(textOf).join('L')}Z` }));

/** The map as SVG paths. */
export const ATLAS = {
  width,
  height,
  lands,
  allLand: lands.map(({ path }) => path).join(''),
  /** Coasts, and the borders between regions. */
  frontiers: sides
    .filter(({ region, from, to }) => regionBeside.get(`${from} ${to}`) !== region)
    .map(({ from, to }) => `M${from}L${to}`)
    .join(''),
};

export function middleOf(territory: Territory): Point {
  return lands.find((land) => land.territory === territory)?.label ?? { x: 0, y: 0 };
}
