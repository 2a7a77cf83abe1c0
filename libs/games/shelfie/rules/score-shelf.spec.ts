import fc from 'fast-check';
import { scoreShelf } from './score-shelf';
import { rows } from './table.fixture';

const SHELF = rows`
  CC.BB
  CCTBB
`;

describe('scoring a shelf in text', () => {
  it('gives the groups, the personal goal and every common goal met', () => {
    expect(scoreShelf(SHELF, 1)).toEqual({ accepted: true, groups: 6, personal: 1, commonGoals: ['TWO_SQUARES'] });
  });

  it('gives no personal score without a goal', () => {
    expect(scoreShelf(SHELF)).toMatchObject({ groups: 6, personal: null });
    expect(scoreShelf(SHELF, null)).toMatchObject({ groups: 6, personal: null });
  });

  it('takes lower case and surrounding spaces', () => {
    const untidy = SHELF.map((row) => `  ${row.toLowerCase()}\t`);
    expect(scoreShelf(untidy, 1)).toEqual(scoreShelf(SHELF, 1));
  });

  it.each([
    [SHELF.slice(1), 'WRONG_ROW_COUNT', 'A shelf has 6 rows, not 5.'],
    [['.....', ...SHELF], 'WRONG_ROW_COUNT', 'A shelf has 6 rows, not 7.'],
    [rows`CCCC`, 'WRONG_ROW_WIDTH', 'The sixth row must be 5 cells wide, not 4.'],
    [rows`CCCCCC CCCCC`, 'WRONG_ROW_WIDTH', 'The fifth row must be 5 cells wide, not 6.'],
    [rows`CCx..`, 'UNKNOWN_LETTER', 'The sixth row has "x"; use C, B, G, F, T, P or a dot.'],
    [rows`CC🐈..`, 'UNKNOWN_LETTER', 'The sixth row has "🐈"; use C, B, G, F, T, P or a dot.'],
    [rows`CCﬀ.`, 'UNKNOWN_LETTER', 'The sixth row has "ﬀ"; use C, B, G, F, T, P or a dot.'],
    [SHELF.with(5, 'CC BB'), 'UNKNOWN_LETTER', 'The sixth row has " "; use C, B, G, F, T, P or a dot.'],
    [
      rows`.B... C.C..`,
      'FLOATING_TILE',
      'The tile in the fifth row, second column, has nothing under it; give the top row first.',
    ],
  ])('refuses %j', (text, reason, message) => {
    expect(scoreShelf(text)).toEqual({ accepted: false, reason, message });
  });

  it.each([0, 13, -1, 1.5])('refuses personal goal %d', (goal) => {
    expect(scoreShelf(SHELF, goal)).toMatchObject({
      reason: 'NO_SUCH_GOAL',
      message: `The personal goals are numbered 1 to 12, not ${goal}.`,
    });
  });

  it('scores a shelf and its mirror image alike', () => {
    const column = fc.string({ unit: fc.constantFrom(...'CCCBBGFTP'), minLength: 3, maxLength: 6 });
    const textOf = (columns) => SHELF.map((_, row) => columns.map((tiles) => tiles.padStart(6, '.')[row]).join(''));
    const property = fc.property(fc.array(column, { minLength: 5, maxLength: 5 }), (columns) => {
      expect(scoreShelf(textOf(columns))).toEqual({ ...scoreShelf(textOf(columns.toReversed())), accepted: true });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
