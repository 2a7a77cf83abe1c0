import shelfie from '../../game';
import { resigned, shelf, table } from '../table.fixture';

// Seat 0 has a group of three, and the trophy of its personal goal in place.
const state = table({ seats: 3, players: [{ shelf: shelf`TTT..` }] });
const seatZero = (seen, viewer) => shelfie.view(seen, viewer).players[0];

describe('a personal goal', () => {
  it.each([0, 'everything'])('is shown to viewer %s, and counted in the score', (viewer) => {
    expect(seatZero(state, viewer)).toMatchObject({
      personalGoal: { number: 1, matches: 1, pattern: ['P.F..', '....C', '...B.', '.G...', '.....', '..T..'] },
      score: { personal: 1, groups: 2, total: 3 },
    });
  });

  it.each([1, 'spectator'])('is kept from viewer %s, and out of the total', (viewer) => {
    expect(seatZero(state, viewer)).toMatchObject({
      personalGoal: null,
      score: { personal: null, groups: 2, total: 2 },
    });
  });

  it('is dealt face down', () => {
    const dealt = { type: 'PersonalGoalDealt', seat: 0, goal: 7 };
    const seen = [0, 1, 'spectator', 'everything'].map((viewer) => shelfie.redact(dealt, viewer).goal);
    expect(seen).toEqual([7, null, null, 7]);
  });

  it('stays secret when its seat resigns, until the match ends', () => {
    expect(seatZero(resigned(state, 0), 1).personalGoal).toBeNull();
    expect(seatZero(resigned(state, 0, 1), 'spectator')).toMatchObject({ personalGoal: { number: 1 }, rank: 2 });
  });
});
