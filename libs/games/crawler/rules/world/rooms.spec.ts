import { publicDice, range, sum } from 'rollbook/engine';
import { doorstep, floorCells, neighbours } from './grid';
import { digGround, noiseOf } from './ground';
import { layLevel } from './levels';
import { buildRoom } from './rooms';
import { flood, WORLDS } from './seeds.fixture';

const keyOf = ({ x, y }) => y * 100 + x;
const around = (key) => [key - 100, key + 100, key - 1, key + 1];

/** What is wrong with a room, for a player who may kill monsters but opens no chest. */
function faultsOf({ room, ground }) {
  const { rows, doors, monsters, chests, vendors } = room;
  const things = [...monsters, ...chests, ...vendors].map(({ at }) => keyOf(at));
  const furniture = things.slice(monsters.length);
  const floor = new Set(floorCells(rows).map(keyOf));
  const reached = flood(keyOf(doorstep(doors[0])), (key) =>
    around(key).filter((next) => floor.has(next) && !furniture.includes(next)),
  );
  const inReach = ({ at }) => neighbours(at).some((cell) => reached.has(keyOf(cell)));
  const rim = rows[0] + rows.at(-1) + rows.map((row) => row[0] + row.at(-1)).join('');
  const rules = {
    'is a square of 20-24': rows.length >= 20 && rows.length <= 24 && rows.every((row) => row.length === rows.length),
    'is walled in, but for its doors': rim.replaceAll('#', '') === '+'.repeat(doors.length),
    'has every door, chest, monster and vendor in reach': [...doors, ...chests, ...monsters, ...vendors].every(inReach),
    'has all its floor in reach': reached.size === floor.size - furniture.length,
    'has each thing on floor of its own':
      new Set(things).size === things.length && things.every((key) => floor.has(key)),
    'has nothing fixed on its path': ground.path.every((cell) => reached.has(keyOf(cell))),
    'has free doorsteps': doors.every((door) => !things.includes(keyOf(doorstep(door)))),
    'has a free start': room.level > 1 || !things.includes(keyOf(ground.hub)),
    'is not overfull': monsters.length <= 6 && chests.length <= 2 && vendors.length <= 2,
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

it.each([1, 2, 5, 15, 50])('builds rooms on level %i in which everything can be reached', (level) => {
  const faults = WORLDS.flatMap((dice, seed) => {
    const links = layLevel(level, dice);
    return [...new Set([1, 1 + (seed % level), Math.ceil(level / 2), level])].flatMap((number) =>
      faultsOf(buildRoom({ level, number }, links, dice)).map((rule) => ({ seed, number, rule })),
    );
  });
  expect(faults).toEqual([]);
});

describe('the ground', () => {
  const doorways = ['NORTH', 'SOUTH', 'WEST', 'EAST'].map((side) => ({ side, kind: 'SAME_LEVEL' }));
  const dig = (noise, seed = 0) => digGround(doorways, noise, publicDice('ground', seed));
  const floorOf = ({ rows }) => new Set(floorCells(rows).map(keyOf));

  it('is all floor where the noise is under 1.2', () => {
    const ground = dig(() => 1.199);
    expect(floorOf(ground).size).toBe((ground.rows.length - 2) ** 2);
  });

  it('is all wall from 1.2, but for a path that joins the doors', () => {
    const ground = dig(() => 1.2);
    const floor = floorOf(ground);
    const [first, ...others] = ground.doors.map((door) => keyOf(doorstep(door)));
    const reached = flood(first, (key) => around(key).filter((next) => floor.has(next)));
    expect(floor).toEqual(new Set(ground.path.map(keyOf)));
    expect(others.filter((key) => reached.has(key))).toHaveLength(3);
  });

  it('walls up a pocket that no door reaches', () => {
    const cornerOnly = ({ x, y }) => (x === 1 && y === 1 ? 0 : 2);
    const shut = range(10)
      .map((seed) => dig(cornerOnly, seed))
      .filter(({ path }) => !path.some(({ x, y }) => x + y === 3));
    expect(new Set(shut.map(({ rows }) => rows[1][1]))).toEqual(new Set(['#']));
  });

  it('comes in every size', () => {
    expect(new Set(range(40).map((seed) => dig(() => 0, seed).rows.length))).toEqual(new Set([20, 21, 22, 23, 24]));
  });

  it('has noise that spans 0 to 2', () => {
    const noise = noiseOf(publicDice('noise'));
    const values = range(10_000).map((index) => noise({ x: index % 100, y: Math.floor(index / 100) }));
    expect([Math.floor(10 * Math.min(...values)), Math.ceil(10 * Math.max(...values))]).toEqual([0, 20]);
  });
});

it.each([
  [1, { monsters: 150, chests: 700, vendors: 700 }],
  [51, { monsters: 150, chests: 350, vendors: 350 }],
])('fills the rooms of level %i with one thing in about %j cells', (level, cellsPerThing) => {
  const rooms = range(250).map((seed) => buildRoom({ level, number: level }, [], publicDice(seed)).room);
  const cells = sum(rooms.map(({ rows }) => rows.length ** 2));
  for (const [things, expected] of Object.entries(cellsPerThing)) {
    const found = cells / sum(rooms.map((room) => room[things].length));
    expect(Math.abs(found / expected - 1)).toBeLessThan(0.15);
  }
});
