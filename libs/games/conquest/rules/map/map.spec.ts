import { range } from 'rollbook/engine';
import { joinedTo } from '../board';
import { position } from '../position.fixture';
import { borders, NEIGHBOURS } from './borders';
import { mapDrawing } from './drawing';
import { REGION_TERRITORIES, TERRITORIES } from './territories';
import { startColumn, TEXT_LABEL_WIDTH, textMap } from './text-map';

const pairsOf = (items) => items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));
const BORDERS = pairsOf(TERRITORIES).filter(([one, other]) => borders(one, other));

describe('the map', () => {
  it('has 32 territories and 56 borders', () => {
    expect(new Set(TERRITORIES).size).toBe(32);
    expect(BORDERS).toHaveLength(56);
  });

  it.each(TERRITORIES)('gives %s from two to five neighbours, each of which borders it in turn', (territory) => {
    expect([2, 3, 4, 5]).toContain(NEIGHBOURS[territory].length);
    expect(TERRITORIES.filter((other) => borders(other, territory))).toEqual(NEIGHBOURS[territory]);
  });

  it('is connected', () => {
    expect(joinedTo(position({}).board, 'ALDMOOR')).toHaveLength(32);
  });

  it('is divided into connected regions', () => {
    const regions = Object.values(REGION_TERRITORIES);
    expect(regions.flat().sort()).toEqual(TERRITORIES.toSorted());
    for (const region of regions) {
      const { board } = position(Object.fromEntries(region.map((territory) => [territory, 'A1'])));
      expect(joinedTo(board, region[0]).sort()).toEqual(region.toSorted());
    }
  });
});

describe('the drawing', () => {
  const { width, height, shapes } = mapDrawing();
  const key = ({ x, y }) => `${x},${y}`;
  const sidesOf = (outline) => outline.map((from, index) => [from, outline[(index + 1) % outline.length]]);
  const turn = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const cross = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
  const contains = (outline, point) =>
    sidesOf(outline).filter((side) => cross(side, [point, { x: -1, y: point.y + 0.01 }])).length % 2 === 1;
  const pairsWhere = (holds) =>
    pairsOf(shapes).flatMap(([one, other]) =>
      holds(one.outline, other.outline) ? [[one.territory, other.territory]] : [],
    );

  it('has a shared edge, long enough to see, for each border and for nothing else', () => {
    const sharedLength = (one, other) => {
      const reversed = new Set(sidesOf(other).map(([from, to]) => `${key(to)} ${key(from)}`));
      return sidesOf(one)
        .filter(([from, to]) => reversed.has(`${key(from)} ${key(to)}`))
        .reduce((total, [from, to]) => total + Math.hypot(to.x - from.x, to.y - from.y), 0);
    };
    expect(pairsWhere((one, other) => sharedLength(one, other) > 30)).toEqual(BORDERS);
  });

  it('keeps territories that do not border clearly apart', () => {
    const near = (one, other) => one.some((a) => other.some((b) => Math.hypot(a.x - b.x, a.y - b.y) < 15));
    expect(pairsWhere(near)).toEqual(BORDERS);
  });

  it('has no lines that cross', () => {
    const sides = shapes.flatMap(({ outline }) => sidesOf(outline));
    expect(sides.filter((side) => sides.some((other) => cross(side, other)))).toEqual([]);
  });

  it('puts each label, with room around it, inside its own territory and no other', () => {
    for (const { territory, label } of shapes) {
      for (const [right, down] of [
        [-35, -20],
        [35, -20],
        [-35, 20],
        [35, 20],
      ]) {
        const around = shapes.filter(({ outline }) => contains(outline, { x: label.x + right, y: label.y + down }));
        expect(around.map((shape) => shape.territory)).toEqual([territory]);
      }
    }
  });

  it('stays inside its frame', () => {
    const points = shapes.flatMap(({ outline }) => outline);
    expect(points.filter(({ x, y }) => x <= 0 || y <= 0 || x >= width || y >= height)).toEqual([]);
  });
});

describe('the text map', () => {
  const { width, height, lines, land, labels } = textMap();

  it('leaves seven lines of an 80 x 24 terminal free', () => {
    expect([width, height]).toEqual([79, 17]);
    expect(lines.map((line) => line.length)).toEqual(range(17).map(() => 79));
  });

  it('has a single line between two territories exactly where they border', () => {
    const facing = new Set(
      range(height).flatMap((y) =>
        range(width).flatMap((x) => [
          [land[y][x - 1], land[y][x + 1]].sort().join(),
          [land[y - 1]?.[x], land[y + 1]?.[x]].sort().join(),
          [land[y - 1]?.[x - 1], land[y + 1]?.[x + 1]].sort().join(),
          [land[y - 1]?.[x + 1], land[y + 1]?.[x - 1]].sort().join(),
        ]),
      ),
    );
    expect(pairsOf(TERRITORIES).filter((pair) => facing.has(pair.toSorted().join()))).toEqual(BORDERS);
  });

  it('has room in each territory for its name and its units', () => {
    expect(labels.map(({ territory }) => territory)).toEqual(TERRITORIES);
    for (const label of labels) {
      const under = (y, length) => land[y].slice(startColumn(label, length), startColumn(label, length) + length);
      const covered = [...under(label.y, label.territory.length), ...under(label.y + 1, TEXT_LABEL_WIDTH)];
      expect([...new Set(covered)]).toEqual([label.territory]);
    }
  });
});
