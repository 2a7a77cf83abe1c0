import { publicDice, range } from 'rollbook/engine';
import { weapon } from '../scenes.fixture';
import { randomMonster, randomVendor } from './inhabitants';
import { damageRange, randomWeapon } from './weapons';

const many = (count, draw) => {
  const dice = publicDice('many');
  return range(count).map(() => draw(dice));
};
const extremes = (values) => [Math.min(...values), Math.max(...values)];

describe('a weapon', () => {
  it.each([
    ['SWORD', 5 + 14, 19 + 23, 4 + 5, 4 + 5, 20 + 35 + 36],
    ['MACE', 7 + 24, 31 + 23, 6 + 9, 0, 20 + 35 + 51],
    ['DAGGER', 3 + 9, 12 + 23, 0, 6 + 9, 20 + 35 + 28],
  ])('follows the table, as a %s of level 7 and spread 3', (kind, minDamage, maxDamage, str, dex, price) => {
    const expected = { kind, level: 7, minDamage, maxDamage, needsStrength: str, needsDexterity: dex, price };
    expect(weapon(kind, 7, 3)).toEqual(expected);
  });

  it('loses nothing to floating point, where 1.4 x 45 is 63', () => {
    expect(weapon('DAGGER', 45).minDamage).toBe(3 + 63);
  });

  it.each([
    ['SWORD', 7, 75 + 30],
    ['MACE', 4, 90 + 2],
    ['DAGGER', 14, 5 + 36],
  ])('has a spread and factors of its own, as a %s', (kind, spread, fromStats) => {
    const drawn = many(600, (dice) => randomWeapon(1, dice)).filter((found) => found.kind === kind);
    expect(extremes(drawn.map(({ maxDamage, minDamage }) => maxDamage - minDamage))).toEqual([
      0,
      Math.floor(spread * 1.75),
    ]);
    const stats = { strength: 100, dexterity: 40, constitution: 1, luck: 10 };
    expect(damageRange({ stats, weapon: weapon(kind) }).min).toBe(weapon(kind).minDamage + fromStats + 4);
  });
});

describe('a monster of level 20', () => {
  const monsters = many(2000, (dice) => randomMonster(20, dice));

  it.each([
    ['BANDIT', [40, 54], [40, 69], [42, 51]],
    ['ORC', [44, 63], [40, 59], [50, 71]],
    ['TROLL', [50, 89], [30, 35], [60, 89]],
  ])('has the stats of a %s', (kind, ...spans) => {
    const stats = monsters.filter((monster) => monster.kind === kind).map((monster) => monster.stats);
    const drawn = ['strength', 'dexterity', 'constitution'].map((stat) => extremes(stats.map((one) => one[stat])));
    expect(drawn).toEqual(spans);
  });

  it('draws each stat on its own', () => {
    const trolls = monsters.filter(({ kind }) => kind === 'TROLL');
    expect(trolls.some(({ stats }) => stats.strength > 85 && stats.constitution < 65)).toBe(true);
  });

  it('has 20 HP a point of constitution, no luck, and any weapon of its level', () => {
    expect(monsters.every(({ hp, maxHp, stats }) => hp === 20 * stats.constitution && maxHp === hp)).toBe(true);
    expect(new Set(monsters.map(({ stats, weapon }) => `${stats.luck} ${weapon.kind} ${weapon.level}`))).toEqual(
      new Set(['0 SWORD 20', '0 MACE 20', '0 DAGGER 20']),
    );
  });
});

it('gives a vendor 3 weapons, and half of them potions at 30 + L/2', () => {
  const vendors = many(1000, (dice) => randomVendor(9, dice));
  expect(new Set(vendors.map(({ stock }) => stock.map(({ level }) => level).join()))).toEqual(new Set(['9,9,9']));
  expect(new Set(vendors.map(({ potionPrice }) => potionPrice))).toEqual(new Set([34, null]));
  expect(vendors.filter(({ potionPrice }) => potionPrice).length / 1000).toBeCloseTo(0.5, 1);
});
