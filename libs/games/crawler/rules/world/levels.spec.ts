import { publicDice, range } from 'rollbook/engine';
import { OPPOSITE } from './grid';
import { doorwaysOf, layLevel } from './levels';
import { flood, WORLDS } from './seeds.fixture';

describe.each([1, 2, 3, 4, 10, 50])('level %i', (level) => {
  const layouts = WORLDS.map((dice) => {
    const links = layLevel(level, dice);
    return { links, rooms: range(level).map((index) => doorwaysOf({ level, number: index + 1 }, links)) };
  });
  const within = (doorways) => doorways.filter(({ kind }) => kind === 'SAME_LEVEL');

  it('has as many rooms, all connected', () => {
    for (const { rooms } of layouts) {
      expect(flood(1, (number) => within(rooms[number - 1]).map(({ to }) => to.number)).size).toBe(level);
    }
  });

  it('has at most one door on each side of a room', () => {
    const crowded = layouts
      .flatMap(({ rooms }) => rooms)
      .filter((doorways) => new Set(doorways.map(({ side }) => side)).size < doorways.length);
    expect(crowded).toEqual([]);
  });

  it('has links that work both ways', () => {
    for (const { rooms } of layouts) {
      const back = ({ side, to }) => rooms[to.number - 1].find((door) => door.side === OPPOSITE[side])?.to.number;
      expect(rooms.every((doorways, index) => within(doorways).every((door) => back(door) === index + 1))).toBe(true);
    }
  });

  it('is left only by the south of its first room and the north of its last', () => {
    const before = { from: 1, side: 'SOUTH', kind: 'LEVEL_BEFORE', to: { level: level - 1, number: level - 1 } };
    const next = { from: level, side: 'NORTH', kind: 'NEXT_LEVEL', to: { level: level + 1, number: 1 } };
    for (const { rooms } of layouts) {
      const doors = rooms.flatMap((doorways, index) => doorways.map((door) => ({ from: index + 1, ...door })));
      expect(doors.filter(({ to }) => to.level !== level)).toEqual(level === 1 ? [next] : [before, next]);
    }
  });

  it('has a chain, and about 0.3 L links more where they fit', () => {
    const extras = layouts.map(({ links }) => links.length - (level - 1));
    expect(Math.max(...extras)).toBe(level < 3 ? 0 : Math.round(0.3 * level));
    expect(Math.min(...extras)).toBeGreaterThanOrEqual(Math.floor(0.2 * level));
  });
});

it('lays another level for another seed', () => {
  expect(layLevel(10, publicDice('one'))).not.toEqual(layLevel(10, publicDice('other')));
});
