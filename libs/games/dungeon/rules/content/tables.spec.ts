import { sum } from 'rollbook/engine';
import { tables } from '../scenes.fixture';
import { tablesOf } from './tables';

describe('the tables of version 1', () => {
  it.each([
    ['WEAPON', 4],
    ['ARMOUR', 4],
    ['TRINKET', 5],
    ['CONSUMABLE', 4],
    ['FOOD', 2],
  ])('have enough types of class %s', (itemClass, count) => {
    expect(tables.itemTypes.filter((row) => row.class === itemClass).length).toBeGreaterThanOrEqual(count);
  });

  it("keep a type's own bonuses within -6..+6, and give damage to weapons and healing to food alone", () => {
    for (const row of tables.itemTypes) {
      expect(Math.max(...Object.values(row.bonuses).map(Math.abs))).toBeLessThanOrEqual(6);
      expect(['damage' in row, 'heals' in row]).toEqual([row.class === 'WEAPON', row.class === 'FOOD']);
    }
  });

  it('have at least 5 kinds of room, 50 names and 4 modifiers', () => {
    const { roomKinds, roomModifiers } = tables;
    expect(roomKinds.length).toBeGreaterThanOrEqual(5);
    expect(new Set(roomKinds.flatMap(({ names }) => names)).size).toBeGreaterThanOrEqual(50);
    expect(roomModifiers.length).toBeGreaterThanOrEqual(4);
    expect(sum(roomKinds.map(({ percent }) => percent))).toBe(100);
  });

  it('could fill a whole dungeon with different rooms of any one kind', () => {
    for (const { names } of tables.roomKinds)
      expect(names.length * tables.roomModifiers.length).toBeGreaterThanOrEqual(32);
  });
});

it('names an unknown rules version', () => {
  expect(() => tablesOf({ rulesVersion: 2 })).toThrow('Dungeon has no rules version 2.');
});
