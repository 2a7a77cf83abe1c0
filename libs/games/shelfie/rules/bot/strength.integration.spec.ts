import { botStrategy, randomStrategy, simulate } from 'rollbook/engine';
import shelfie from '../../game';

it('the bot beats random play in at least nine of ten matches', () => {
  const { winsBySeat } = simulate(shelfie, { matches: 40, seed: 'bot', strategies: [botStrategy, randomStrategy] });
  expect(winsBySeat[0]).toBeGreaterThanOrEqual(36);
});
