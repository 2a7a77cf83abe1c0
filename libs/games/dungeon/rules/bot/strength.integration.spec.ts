import { simulate } from 'rollbook/engine';
import { dungeon } from '../index';

it('the bot survives 70-90% of first runs, and fewer than half of its characters survive ten', () => {
  const { finished, statistics } = simulate(dungeon, { matches: 40, seed: 'balance', maxActions: 5000 });
  expect(finished).toBe(40);
  expect(statistics.firstRunSurvival).toBeGreaterThanOrEqual(0.7);
  expect(statistics.firstRunSurvival).toBeLessThanOrEqual(0.9);
  expect(statistics.tenRunSurvival).toBeGreaterThan(0);
  expect(statistics.tenRunSurvival).toBeLessThan(0.5);
  expect(statistics.enemiesPerRoom).toBeCloseTo(2, 0);
  expect(statistics.itemsPerRoom).toBeCloseTo(3, 0);
});
