import { publicDice } from 'rollbook/engine';
import fc from 'fast-check';
import { KEYS } from '../content/vocabulary';
import { generateLevel } from '../levels/generate';
import { initialState, viewOf } from '../run/state';
import { viewSchema } from '../run/view';
import { inputs } from '../scene.fixture';
import { compacted, splitInputs, ticksIn } from './inputs';
import { play } from './play';

const start = { ...viewOf(initialState()), level: generateLevel(10, publicDice('play')) };
const mashing = fc.array(fc.record({ keys: fc.subarray([...KEYS]), ticks: fc.integer({ min: 1, max: 25 }) }), {
  minLength: 20,
  maxLength: 60,
});
const RUNS = { seed: 1, numRuns: 200 };

it('gives the same world however the ticks are cut into batches', () => {
  fc.assert(
    fc.property(mashing, fc.nat(400), (mashed, cut) => {
      const [head, rest] = splitInputs(compacted(mashed), cut);
      const first = play(start, head);
      expect((first.halt ? first : play(first.world, rest)).world).toEqual(play(start, mashed).world);
    }),
    RUNS,
  );
});

it('stays in whole numbers, inside the level and within the limits of the hero', () => {
  fc.assert(
    fc.property(mashing, (mashed) => {
      const { hero } = viewSchema.parse({ ...start, ...play(start, mashed).world });
      expect(hero.x >= 0 && hero.x <= 7900 && hero.y <= 2000).toBe(true);
      expect(hero.hp >= 0 && hero.hp <= 100 && hero.rounds >= 0 && hero.rounds <= hero.capacity).toBe(true);
    }),
    RUNS,
  );
});

it('joins equal inputs, whatever the order of their keys', () => {
  const joined = compacted(inputs('JUMP+LEFT 2, LEFT+JUMP+LEFT 3, WAIT 1, WAIT 4, LEFT 1'));
  expect(joined).toEqual(inputs('LEFT+JUMP 5, WAIT 5, LEFT 1'));
  expect(ticksIn(joined)).toBe(11);
});
