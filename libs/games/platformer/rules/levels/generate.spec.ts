import { publicDice, range, sum } from 'rollbook/engine';
import { ScriptedDice } from 'rollbook/testing';
import { TUNING } from '../content/tuning';
import { hasPlatformAt, lastColumnOf } from '../world/level';
import { drawFrom } from './bell';
import { generateLevel } from './generate';
import { FreeGround } from './ground';
import { growPlatforms, growthChance } from './platforms';

const levelsAt = (number) => range(120).map((seed) => generateLevel(number, publicDice('levels', seed)));
const [first, middle, deep, deeper] = [0, 5, 10, 50].map(levelsAt);
const levels = [...first, ...middle, ...deep, ...deeper];
const mean = (numbers) => sum(numbers) / numbers.length;
const bonusesOf = ({ pickups }) => pickups.filter(({ kind }) => kind !== 'XP');

describe('platforms', () => {
  it('grow in 80 x 22 cells from a root at the centre, four rows above the floor', () => {
    for (const { width, height, platforms } of levels) {
      const [root] = platforms;
      expect([width, height, root.row]).toEqual([80, 22, 17]);
      expect(Math.abs(root.column - (79 - lastColumnOf(root)))).toBeLessThanOrEqual(1);
      expect(platforms.length).toBeGreaterThanOrEqual(8);
      expect(
        platforms.filter((one) => one.column < 1 || lastColumnOf(one) > 78 || one.row < 4 || one.row > 18),
      ).toEqual([]);
    }
  });

  it('grow with a chance that falls with the depth in the tree', () => {
    expect([0, 4, 13].map((depth) => growthChance(depth, TUNING).toFixed(2))).toEqual(['0.70', '0.50', '0.05']);
    const sizeWith = (growth) => {
      const changed = { ...TUNING, platforms: { ...TUNING.platforms, growth, fewest: 1 } };
      return growPlatforms(publicDice('tree'), changed).length;
    };
    expect(sizeWith({ chance: 0, lossPerDepth: 0 })).toBe(1);
    expect(sizeWith({ chance: 1, lossPerDepth: 1 })).toBeLessThanOrEqual(5);
    expect(sizeWith({ chance: 1, lossPerDepth: 0 })).toBeGreaterThan(15);
  });

  it('grow below their parents too', () => {
    const none = { rise: { low: 99, mode: 99, high: 99, draws: 1 }, gap: TUNING.platforms.steps.BESIDE.gap };
    const steps = { ...TUNING.platforms.steps, ABOVE: none, BESIDE: none };
    const hanging = { ...TUNING, platforms: { ...TUNING.platforms, steps, rootRise: 15 } };
    const [root, ...children] = growPlatforms(publicDice('hanging'), hanging);
    expect(Math.min(...children.map(({ row }) => row)) - root.row).toBe(3);
  });
});

describe('doors', () => {
  it('lead forward from the highest platform', () => {
    for (const level of levels) {
      const { column, row } = level.doors.find(({ to }) => to === level.number + 1);
      expect(hasPlatformAt(level, column, row + 1)).toBe(true);
      expect(row + 1).toBe(Math.min(...level.platforms.map((platform) => platform.row)));
    }
  });

  it('lead back from the bottom left corner, except on level 0', () => {
    expect(first[0].doors).toHaveLength(1);
    expect(middle[0].doors[1]).toEqual({ column: 0, row: 20, to: 4 });
  });
});

describe('things', () => {
  it('stand on ground, each in a cell of its own, and away from the entrance', () => {
    for (const level of levels) {
      const enemies = level.enemies.map(({ x, row }) => ({ column: x / 100, row }));
      const things = [...level.pickups, ...level.traps, ...enemies];
      const patrols = level.enemies.flatMap(({ firstColumn, lastColumn, row }) =>
        range(lastColumn - firstColumn + 1).map((offset) => ({ column: firstColumn + offset, row })),
      );
      const isGrounded = ({ column, row }) => (row === 20 ? column >= 8 : hasPlatformAt(level, column, row + 1));
      expect([...things, ...patrols].filter((cell) => !isGrounded(cell))).toEqual([]);
      const cells = [...things, ...level.doors].map(({ column, row }) => `${column},${row}`);
      expect(new Set(cells).size).toBe(cells.length);
    }
  });

  it('take the next free ground in order where theirs is taken', () => {
    const grounds = [5, 9].map((row) => ({ column: 0, row, length: 2 }));
    const free = new FreeGround(grounds, [{ column: 0, row: 8 }]);
    const second = Object.assign(new ScriptedDice([]), { between: () => 1 });
    expect(range(3).map(() => free.take(second).cell)).toEqual([
      { column: 1, row: 4 },
      { column: 1, row: 8 },
      { column: 0, row: 4 },
    ]);
    expect(() => free.take(second)).toThrow('no free ground');
  });

  it('include three XP pickups', () => {
    expect(new Set(levels.map((level) => level.pickups.length - bonusesOf(level).length))).toEqual(new Set([3]));
  });

  it.each([
    ['enemies', ({ enemies }) => enemies, [3, 7, 10, 10]],
    ['traps', ({ traps }) => traps, [1, 3, 4, 4]],
    ['bonuses', bonusesOf, [5, 4, 3, 3]],
  ])('include %s by the level', (_, listOf, usual) => {
    const means = [first, middle, deep, deeper].map((some) => mean(some.map((level) => listOf(level).length)));
    expect(means.map(Math.round)).toEqual(usual);
  });

  it('include the bonuses as 7 : 5 : 3 : 1', () => {
    const bonuses = levels.flatMap(bonusesOf);
    const sixteenths = (wanted) => Math.round(16 * mean(bonuses.map(({ kind }) => Number(kind === wanted))));
    expect(['HEALTH', 'AMMO', 'CAPACITY', 'ONE_SHOT'].map(sixteenths)).toEqual([7, 5, 3, 1]);
  });

  it('include both enemies and all three traps', () => {
    const kinds = levels.flatMap(({ enemies, traps }) => [
      ...enemies.map(({ kind, hp }) => `${kind} ${hp}`),
      ...traps.map(({ kind, contactsLeft }) => `${kind} ${contactsLeft}`),
    ]);
    expect(new Set(kinds)).toEqual(new Set(['BEETLE 100', 'GOLEM 150', 'THORN 10', 'MINE 1', 'WIRE 20']));
  });
});

it('draws from a bell that fills its range and falls away from its mode on both sides', () => {
  const dice = publicDice('bell');
  const draws = range(10_000).map(() => drawFrom({ low: 2, mode: 4, high: 9, draws: 2 }, dice));
  const counts = range(8).map((offset) => draws.filter((value) => value === 2 + offset).length);
  expect(sum(counts)).toBe(10_000);
  expect(counts.map((count, index) => Math.sign(count - (counts[index - 1] ?? 0)))).toEqual([
    1, 1, 1, -1, -1, -1, -1, -1,
  ]);
  expect(counts.at(-1)).toBeGreaterThan(0);
});
