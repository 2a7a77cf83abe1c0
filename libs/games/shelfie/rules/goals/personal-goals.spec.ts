import { range } from 'rollbook/engine';
import { arrangementOfText } from '../shelf/arrangement';
import { arrangement } from '../table.fixture';
import { PERSONAL_GOALS, personalPattern, personalScore } from './personal-goals';

describe('personal goals', () => {
  it('are twelve, each with one tile of every kind', () => {
    const letters = PERSONAL_GOALS.map((goal) => [...personalPattern(goal).join('')].sort().join(''));
    expect(letters).toEqual(range(12).map(() => `${'.'.repeat(24)}BCFGPT`));
    expect(new Set(PERSONAL_GOALS.map((goal) => personalPattern(goal).join())).size).toBe(12);
  });

  it.each(PERSONAL_GOALS)('score 1, 2, 4, 6, 9 and 12 for one to six matches of goal %i', (goal) => {
    const keeping = (count) =>
      personalPattern(goal).map((row) =>
        row.replace(/[A-Z]/g, (letter) => ('CBGFTP'.indexOf(letter) < count ? letter : '.')),
      );
    expect(range(7).map((count) => personalScore(arrangementOfText(keeping(count)), goal))).toEqual([
      0, 1, 2, 4, 6, 9, 12,
    ]);
  });

  it('want the right kind in the right cell', () => {
    // Of goal 1, the trophy and the game are in place, and a cat sits where the book belongs.
    const shelf = arrangement`
      ...C.
      .G.B.
      .P.B.
      .PTF.
    `;
    expect(personalScore(shelf, 1)).toBe(2);
  });
});
