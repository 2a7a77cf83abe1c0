import { simulate } from 'rollbook/engine';
import platformer from '../../game';

it('the bot reaches level 5 in most runs', () => {
  const report = simulate(platformer, { matches: 6, seed: 'bot', maxActions: 100 });
  expect(report.statistics.shareReachingLevel5).toBeGreaterThan(0.8);
  expect(report.statistics.meanScore).toBeGreaterThan(15);
});
