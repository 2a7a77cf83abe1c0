import { publicDice, range, sum } from 'rollbook/engine';
import fc from 'fast-check';
import { TABLES } from '../content/tables';
import { generateContents } from './generate-contents';
import { generateLayout } from './generate-layout';
import { neighboursOf, roomDifficulty } from './room';

const mean = (numbers) => sum(numbers) / numbers.length;

/** Within four standard errors. The dice are seeded, so a pass or a failure repeats. */
function expectShare(things, holds, expected) {
  const error = Math.sqrt((expected * (1 - expected)) / things.length);
  expect(Math.abs(things.filter(holds).length / things.length - expected)).toBeLessThanOrEqual(4 * error);
}

function forEveryLayout(check) {
  const property = fc.property(fc.string(), (seed) => check(generateLayout(publicDice(seed))));
  fc.assert(property, { seed: 1, numRuns: 150 });
}

describe('every dungeon', () => {
  it('has 32 rooms, no two the same, each with a name allowed for its kind', () => {
    forEveryLayout(({ rooms }) => {
      expect(new Set(rooms.map(({ kind, name, modifier }) => `${kind} ${name} ${modifier}`)).size).toBe(32);
      const namesFor = (kind) => TABLES.roomKinds.find((row) => row.kind === kind).names;
      expect(rooms.filter(({ kind, name }) => !namesFor(kind).includes(name))).toEqual([]);
    });
  });

  it('is connected by its visible passages, one from each room to a room below it', () => {
    forEveryLayout(({ passages }) => {
      const visible = passages.filter(({ hidden }) => !hidden);
      const reached = new Set([0]);
      for (const room of reached) neighboursOf(visible, room).forEach((next) => reached.add(next));
      expect(reached.size).toBe(32);
      expect(visible.map(({ high }) => high).sort((a, b) => a - b)).toEqual(range(32).slice(1));
    });
  });

  it('has at most 16 hidden passages, no loop on one room and no pair joined twice', () => {
    forEveryLayout(({ passages }) => {
      expect(passages.filter(({ hidden }) => hidden).length).toBeLessThanOrEqual(16);
      expect(passages.every(({ low, high }) => low >= 0 && low < high && high <= 31)).toBe(true);
      expect(new Set(passages.map(({ low, high }) => `${low}-${high}`)).size).toBe(passages.length);
    });
  });

  it('runs from difficulty D to 2D', () => {
    expect([0, 10, 31].map((room) => roomDifficulty(62, room))).toEqual([62, 82, 124]);
  });
});

describe('over 600 dungeons', () => {
  const layouts = range(600).map((seed) => generateLayout(publicDice('layout', seed)));

  it.each(TABLES.roomKinds)('$percent% of rooms are of kind $kind', ({ kind, percent }) => {
    expectShare(
      layouts.flatMap(({ rooms }) => rooms),
      (room) => room.kind === kind,
      percent / 100,
    );
  });

  it('room 4 is joined to each room below it equally often', () => {
    const joins = layouts.map(({ passages }) => passages.find(({ high, hidden }) => high === 4 && !hidden));
    for (const room of range(4)) expectShare(joins, ({ low }) => low === room, 1 / 4);
  });

  it('hidden passages are as many as 16 draws leave', () => {
    // A pair is drawn with chance 2/1024 each time, and 31 of the 496 pairs are then made visible.
    const expected = (496 - 31) * (1 - (1 - 2 / 1024) ** 16);
    const counts = layouts.map(({ passages }) => passages.filter(({ hidden }) => hidden).length);
    expect(Math.abs(mean(counts) - expected)).toBeLessThan(0.2);
  });
});

describe('over 6,000 rooms of difficulty 82', () => {
  const dice = publicDice('contents');
  const rooms = range(6000).map(() => generateContents(62, 10, dice));
  const itemsOf = (room) => [...room.items, ...room.hiddenItems];
  const enemies = rooms.flatMap((room) => room.enemies);
  const items = rooms.flatMap(itemsOf);
  const gear = items.filter((item) => item.class !== 'FOOD');

  it.each([0, 1, 2, 3, 4])('the chances of %i enemies and as many items are geometric from 1', (count) => {
    const geometric = (p) => (count === 0 ? 0 : p * (1 - p) ** (count - 1));
    expectShare(rooms, (room) => room.enemies.length === count, geometric(1 / 2));
    expectShare(rooms, (room) => itemsOf(room).length === count, geometric(1 / 3));
  });

  it("an enemy type has weight (1/3)^(its difficulty / the room's)", () => {
    const weightOf = ({ att, def, hp, damage }) => (1 / 3) ** (sum([att, def, hp, damage].map(mean)) / 82);
    for (const row of TABLES.enemies) {
      expectShare(enemies, ({ type }) => type === row.type, weightOf(row) / sum(TABLES.enemies.map(weightOf)));
    }
  });

  it("an enemy's values are uniform in its type's ranges, and ATT gains floor((82 - 50) / 6)", () => {
    const row = TABLES.enemies.find(({ type }) => type === 'ELITE');
    const elites = enemies.filter(({ type }) => type === 'ELITE');
    for (const [value, gain] of Object.entries({ att: 5, def: 0, hp: 0, damage: 0, coins: 0 })) {
      const [low, high] = row[value];
      const faces = range(high - low + 1).map((step) => low + gain + step);
      expect(new Set(elites.map((enemy) => enemy[value]))).toEqual(new Set(faces));
      for (const face of faces) expectShare(elites, (enemy) => enemy[value] === face, 1 / faces.length);
    }
  });

  it('30% of items are food, with no trait or rarity, and half of all items are hidden', () => {
    const hidden = new Set(rooms.flatMap((room) => room.hiddenItems));
    expectShare(items, (item) => item.class === 'FOOD', 0.3);
    expect(items.filter((item) => item.class === 'FOOD' && (item.trait || item.rarity))).toEqual([]);
    expectShare(items, (item) => hidden.has(item), 0.5);
  });

  it("any other type has weight (1/3)^(5 x its level / the room's difficulty)", () => {
    const rows = TABLES.itemTypes.filter((row) => row.class !== 'FOOD');
    const weightOf = ({ bonuses }) => (1 / 3) ** ((5 * sum(Object.values(bonuses))) / 82);
    for (const row of rows) expectShare(gear, ({ type }) => type === row.type, weightOf(row) / sum(rows.map(weightOf)));
  });

  it('one trait and one rarity are drawn uniformly, and each is kept with its own chance', () => {
    for (const { trait, chance } of TABLES.traits) expectShare(gear, (item) => item.trait === trait, chance / 6);
    for (const { rarity, chance } of TABLES.rarities) expectShare(gear, (item) => item.rarity === rarity, chance / 4);
  });

  it('no two items share an id', () => {
    expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
  });
});

describe('enemies', () => {
  it.each([0, 31])('are never in room %i, which still has items', (room) => {
    const { enemies, items, hiddenItems } = generateContents(40, room, publicDice('ends'));
    expect(enemies).toEqual([]);
    expect(items.length + hiddenItems.length).toBeGreaterThan(0);
  });

  it('lose no ATT in an easy room', () => {
    const enemies = range(200).flatMap((seed) => generateContents(12, 1, publicDice(seed)).enemies);
    const lowest = Math.min(...enemies.filter(({ type }) => type === 'VERMIN').map(({ att }) => att));
    expect(lowest).toBe(TABLES.enemies.find(({ type }) => type === 'VERMIN').att[0]);
  });
});
