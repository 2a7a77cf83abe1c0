import { sum } from 'rollbook/engine';
import { TABLES } from './tables';

describe('the tables', () => {
  it.each([
    ['WEAPON', 4],
    ['ARMOUR', 4],
    ['TRINKET', 5],
    ['CONSUMABLE', 4],
    ['FOOD', 2],
  ])('have enough types of class %s', (itemClass, count) => {
    expect(TABLES.itemTypes.filter((row) => row.class === itemClass).length).toBeGreaterThanOrEqual(count);
  });

  it("keep a type's own bonuses within -6..+6, and give damage to weapons and healing to food alone", () => {
    for (const row of TABLES.itemTypes) {
      expect(Math.max(...Object.values(row.bonuses).map(Math.abs))).toBeLessThanOrEqual(6);
      expect(['damage' in row, 'heals' in row]).toEqual([row.class === 'WEAPON', row.class === 'FOOD']);
    }
  });

  it('have at least 5 kinds of room, 50 names and 4 modifiers', () => {
    const { roomKinds, roomModifiers } = TABLES;
    expect(roomKinds.length).toBeGreaterThanOrEqual(5);
    expect(new Set(roomKinds.flatMap(({ names }) => names)).size).toBeGreaterThanOrEqual(50);
    expect(roomModifiers.length).toBeGreaterThanOrEqual(4);
    expect(sum(roomKinds.map(({ percent }) => percent))).toBe(100);
  });

  it('could fill a whole dungeon with different rooms of any one kind', () => {
    for (const { names } of TABLES.roomKinds)
      expect(names.length * TABLES.roomModifiers.length).toBeGreaterThanOrEqual(32);
  });
});
