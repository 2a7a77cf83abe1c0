import { botStrategy, randomStrategy, simulate } from 'rollbook/engine';
import conquest from '../../game';

describe('simulated matches', () => {
  it('are won by the bot against random play at least nine times in ten', () => {
    const { winsBySeat } = simulate(conquest, {
      matches: 40,
      seed: 'random',
      strategies: [botStrategy, randomStrategy],
    });
    expect(winsBySeat[0]).toBeGreaterThanOrEqual(36);
  });

  it('give neither of two equal bots more than 60% under the balanced rules', () => {
    const { statistics } = simulate(conquest, { matches: 200, seed: 'balance' });
    expect(Math.max(...statistics.winRateByTurnPosition)).toBeLessThanOrEqual(0.6);
    expect(statistics.endings).toEqual({ CONQUEST: 200 });
  });

  it.each([3, 4])('of %i bots end by conquest', (seats) => {
    expect(simulate(conquest, { matches: 10, seats, seed: 'crowd' }).statistics.endings).toEqual({ CONQUEST: 10 });
  });
});
