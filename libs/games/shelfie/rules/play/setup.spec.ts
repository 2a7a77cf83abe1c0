import { LocalMatch, range } from 'rollbook/engine';
import { occupiedCells } from '../board/board';
import shelfie from '../../game';
import { KINDS, textOf } from '../tiles';

const start = (table) => new LocalMatch(shelfie, { seed: 'setup', ...table }).match.state;
const starts = range(60).map((seed) => start({ seed: `setup/${seed}`, seats: 4 }));

describe('a new match', () => {
  it.each(KINDS)('has 22 of %s between board and bag, in pictures of 8, 7 and 7', (kind) => {
    const { bag, board } = start({ seats: 4 });
    const tiles = [...bag, ...board.flat()].filter((tile) => tile?.kind === kind);
    expect([1, 2, 3].map((picture) => tiles.filter((tile) => tile.picture === picture).length)).toEqual([8, 7, 7]);
  });

  it.each([
    [2, 29],
    [3, 37],
    [4, 45],
  ])('for %i fills %i cells from the 132 tiles', (seats, cells) => {
    const { board, bag } = start({ seats });
    expect([occupiedCells(board).length, bag.length]).toEqual([cells, 132 - cells]);
  });

  it('uses more of the board for more players', () => {
    const outlines = [2, 3, 4].map((seats) => textOf(start({ seats }).board).map((row) => row.replace(/\w/g, '#')));
    expect(range(9).map((row) => outlines.map((outline) => outline[row]).join('   '))).toEqual([
      '.........   ...#.....   ...##....',
      '...##....   ...##....   ...###...',
      '...###...   ..#####..   ..#####..',
      '..######.   ..#######   .########',
      '.#######.   .#######.   #########',
      '.######..   #######..   ########.',
      '...###...   ..#####..   ..#####..',
      '....##...   ....##...   ...###...',
      '.........   .....#...   ....##...',
    ]);
  });

  it('gives each player an empty shelf of 6 rows by 5 columns', () => {
    expect(start({}).players.map(({ shelf }) => textOf(shelf))).toEqual(
      range(2).map(() => range(6).map(() => '.....')),
    );
  });

  it('draws two different common goals from all twelve', () => {
    expect(starts.map(({ commonGoals }) => new Set(commonGoals).size)).toEqual(starts.map(() => 2));
    expect(new Set(starts.flatMap(({ commonGoals }) => commonGoals)).size).toBe(12);
  });

  it('draws one common goal for a first game', () => {
    expect(start({ options: { commonGoals: 1 } }).commonGoals).toHaveLength(1);
  });

  it.each([{ commonGoals: 0 }, { commonGoals: 3 }, { goals: 1 }])('refuses the options %j', (options) => {
    expect(shelfie.schemas.options.safeParse(options).success).toBe(false);
  });

  it('deals different personal goals from all twelve', () => {
    const deals = starts.map(({ players }) => players.map(({ personalGoal }) => personalGoal));
    expect(deals.map((goals) => new Set(goals).size)).toEqual(starts.map(() => 4));
    expect(new Set(deals.flat()).size).toBe(12);
  });

  it('gives the chair, and the first turn, to a random player', () => {
    expect(new Set(starts.map(({ chair }) => chair))).toEqual(new Set([0, 1, 2, 3]));
    expect(starts.map(shelfie.toAct)).toEqual(starts.map(({ chair }) => [chair]));
  });
});
