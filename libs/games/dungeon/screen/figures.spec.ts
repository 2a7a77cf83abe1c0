import { compare } from '../pages/comparing';
import { deathChance, percent } from './odds';

it('gives the chance that one round of blows kills', () => {
  // Each hits on 11 to 20.
  const enemies = [1, 2, 2].map((damage) => ({ att: 12, damage }));
  expect([1, 2, 3, 4, 5, 6].map((hp) => deathChance({ hp, def: 10 }, enemies))).toEqual(
    [7, 6, 4, 2, 1, 0].map((eighths) => eighths / 8),
  );
});

it('never rounds a chance to certainty', () => {
  expect([0, 0.002, 0.35, 0.998, 1].map(percent)).toEqual(['0%', 'under 1%', '35%', 'over 99%', '100%']);
});

it('compares equipment with what is worn in its place', () => {
  const gear = (id, kind, att, def, damage) => ({
    id,
    name: id,
    class: kind,
    bonuses: { att, def, per: 0, hp: 0 },
    damage,
  });
  const [rule, stick, coat] = [
    gear('rule', 'WEAPON', 1, 1, 4),
    gear('stick', 'WEAPON', 2, 0, 5),
    gear('coat', 'ARMOUR', 0, 2, null),
  ];
  expect(Object.fromEntries(compare(stick, [coat, rule]).changes)).toEqual({ ATT: 1, DEF: -1, damage: 1 });
  expect(compare(coat, [rule])).toEqual({ rival: undefined, changes: [['DEF', 2]] });
  expect(compare(rule, [rule])).toBeNull();
});
