import { publicDice } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import { COMMON_GOAL_CARDS, COMMON_GOALS } from '../goals/cards';
import { arrangementOfText } from '../shelf/arrangement';
import shelfie from '../../game';
import { arrangement, board, shelf, table } from '../table.fixture';
import { chanceOf } from './prospects';

function afterBotMove(parts) {
  const state = table(parts);
  const action = shelfie.bot(shelfie.view(state, 0), publicDice('bot'), 0);
  return shelfie.view(given(shelfie, state).when(action).state, 0).players[0];
}

describe('the bot', () => {
  it('grows a group', () => {
    const players = [{ shelf: shelf`...BB` }];
    expect(afterBotMove({ players, board: board`C.BB.G` }).score.groups).toBe(3);
  });

  it('orders its tiles for its personal goal', () => {
    // Goal 8 wants a game at the bottom of the fourth column, and a book on it.
    expect(afterBotMove({ players: [{ personalGoal: 8 }], board: board`BG` }).shelf).toEqual(shelf`
      ...B.
      ...G.
    `);
  });

  it('prefers a token to a longer line', () => {
    const players = [{ shelf: shelf`C.... BCG.. CFC..` }];
    const { tokens } = afterBotMove({ players, commonGoals: ['CROSS'], board: board`C.PPP` });
    expect(tokens).toEqual([{ goal: 'CROSS', points: 8 }]);
  });

  it('works towards a goal that it cannot meet yet', () => {
    const players = [{ shelf: shelf`F....` }];
    expect(afterBotMove({ players, commonGoals: ['CORNERS'], board: board`F` }).shelf).toEqual(shelf`F...F`);
  });
});

describe("the bot's guess at a goal", () => {
  it.each(COMMON_GOALS)('grows from an empty shelf to certainty when %s is met', (goal) => {
    expect(chanceOf(arrangement``, goal)).toBeGreaterThan(0);
    expect(chanceOf(arrangement``, goal)).toBeLessThan(0.5);
    expect(chanceOf(arrangementOfText(COMMON_GOAL_CARDS[goal].example), goal)).toBe(1);
  });

  it.each([
    ['CORNERS', arrangement`C...B`],
    ['TWO_COLUMNS_DISTINCT', arrangement`CBGF. CBGF.`],
    ['FOUR_ROWS_MAX3', arrangement`CBGF. CBGF. CBGF.`],
    ['STAIRCASE', arrangement`C...C C...C C...C`],
  ])('is nil once %s is out of reach', (goal, spoilt) => {
    expect(chanceOf(spoilt, goal)).toBe(0);
  });
});
