import shelfie from '../game';
import { shelf, table } from './table.fixture';

function ended(parts) {
  const state = table({ ending: 'SHELF_FILLED', ...parts });
  return { state, outcome: shelfie.outcome(state), events: [], actions: 0 };
}

describe('statistics', () => {
  it('report scores, wins by turn position and goals met', () => {
    const winner = { shelf: shelf`TTT..`, tokens: [{ goal: 'CROSS', points: 8 }] };
    const matches = [
      ended({ chair: 1, commonGoals: ['CROSS', 'CORNERS'], players: [winner] }),
      ended({ chair: 0, commonGoals: ['CROSS'], firstToFill: 1 }),
    ];
    expect(shelfie.simulation.statistics(matches.values())).toMatchObject({
      meanScore: { tokens: 2, firstToFill: 0.25, personal: 0.25, groups: 0.5, total: 3 },
      meanScoreBySeat: [5.5, 0.5],
      meanWinningScore: 6,
      winsByTurnPosition: [0, 2],
      meanPersonalMatches: 0.25,
      commonGoals: { CROSS: { shelves: 4, met: 1 }, CORNERS: { shelves: 2, met: 0 }, DIAGONAL: { shelves: 0, met: 0 } },
    });
  });
});
