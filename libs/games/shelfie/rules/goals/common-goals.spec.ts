import { arrangementOfText } from '../shelf/arrangement';
import { arrangement } from '../table.fixture';
import { COMMON_GOAL_CARDS, COMMON_GOALS } from './cards';
import { meets } from './common-goals';

/** Shelves stand side by side, above the verdict on each. */
const expectVerdicts = (goal) => (drawing) => {
  const lines = drawing[0]
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const verdicts = lines.pop();
  const shelves = lines.at(-1).map((_, index) => arrangement([lines.map((line) => line[index]).join(' ')]));
  expect(shelves.map((shelf) => (meets(shelf, goal) ? 'yes' : 'no'))).toEqual(verdicts);
};

describe('common goals', () => {
  it('SIX_PAIRS wants six groups of two or more, and a large group counts once', () => expectVerdicts('SIX_PAIRS')`
      CC...   CC...   CCC..   .....
      CBGFT   PBGFT   CBGFT   CBGFT
      CBGFT   PBGFT   CBGFT   CBGFT
      CCCPP   GFTCB   CCCCC   PBGFC
      yes     yes     no      no
    `);

  it('FOUR_QUADS wants four groups of four or more, and a large group counts once', () => expectVerdicts('FOUR_QUADS')`
      CBCB.   CBC..   CCGB.
      CBCB.   CBCB.   CCGB.
      CBCB.   CBCB.   CCGB.
      CBCBB   CBCB.   CCGB.
      yes     no      no
    `);

  it('CORNERS wants one kind in all four corners', () => expectVerdicts('CORNERS')`
      C...C   C...B   C....
      B...B   B...B   B...C
      G...G   G...G   G...G
      F...F   F...F   F...F
      T...T   T...T   T...T
      C...C   C...C   C...C
      yes     no      no
    `);

  it('TWO_SQUARES wants two squares, which may touch and differ in kind but not overlap', () => expectVerdicts(
    'TWO_SQUARES',
  )`
      .....   .....   .....   CCC..   .....
      CC.BB   CCCC.   CCC..   CCC..   CC.B.
      CC.BB   CCCC.   CCC..   CCC..   CC.BB
      yes     yes     no      no      no
    `);

  it('THREE_COLUMNS_MAX3 wants three full columns of at most three kinds', () => expectVerdicts('THREE_COLUMNS_MAX3')`
      C.B.G   C.B.F   C.B..
      C.B.G   C.B.G   C.B.G
      C.T.P   C.T.P   C.T.P
      C.T.P   C.T.P   C.T.P
      C.T.C   C.T.C   C.T.C
      C.T.C   C.T.C   C.T.C
      yes     no      no
    `);

  it('FOUR_ROWS_MAX3 wants four full rows of at most three kinds', () => expectVerdicts('FOUR_ROWS_MAX3')`
      CBGGG   CBGGF   CBGG.
      CCCCC   CCCCC   CCCCC
      CBGFT   CBGFT   CBGFT
      TTPPP   TTPPP   TTPPP
      FBFBF   FBFBF   FBFBF
      yes     no      no
    `);

  it('TWO_COLUMNS_DISTINCT wants two full columns of six kinds', () => expectVerdicts('TWO_COLUMNS_DISTINCT')`
      C...P   C...C   C....
      B...T   B...T   B...T
      G...F   G...F   G...F
      F...G   F...G   F...G
      T...B   T...B   T...B
      P...C   P...C   P...C
      yes     no      no
    `);

  it('TWO_ROWS_DISTINCT wants two full rows of five kinds', () => expectVerdicts('TWO_ROWS_DISTINCT')`
      PBGFT   PBGFP   PBGF.
      CCCCC   CCCCC   CCCCC
      CBGFT   CBGFT   CBGFT
      yes     no      no
    `);

  it('EIGHT_SAME wants at least eight tiles of one kind', () => expectVerdicts('EIGHT_SAME')`
      CBCBC   CCCCC   CBCBC
      BCBCB   CCCCC   BCBCB
      CBCBC   CCCCC   CBCBG
      yes     yes     no
    `);

  it('DIAGONAL wants five of a kind on any of the four diagonals', () => expectVerdicts('DIAGONAL')`
      .....   C....   .....   ....C   .....
      C....   BC...   ....C   ...CB   C....
      BC...   GBC..   ...CB   ..CBG   BC...
      GBC..   FGBC.   ..CBG   .CBGF   GBP..
      FGBC.   TFGBC   .CBGF   CBGFT   FGBC.
      TFGBC   PTFGB   CBGFT   BGFTP   TFGBC
      yes     yes     yes     yes     no
    `);

  it('CROSS wants one kind in the centre and corners of a 3x3, whatever lies between', () => expectVerdicts('CROSS')`
      C.C..   ..CCC   C.C..   .C...
      BCG..   ..CCC   BPG..   CCC..
      CTC..   ..CCC   CTC..   BCB..
      yes     yes     no      no
    `);

  it('STAIRCASE wants heights of exactly 1 to 5 or 2 to 6, rising or falling', () => expectVerdicts('STAIRCASE')`
      .....   ....C   .....   C....   .....   C....
      ....C   ...CC   C....   CC...   .....   C....
      ...CC   ..CCC   CC...   CCC..   ....C   CC...
      ..CCC   .CCCC   CCC..   CCCC.   ...CC   CCC..
      .CCCC   CCCCC   CCCC.   CCCCC   ..CCC   CCCC.
      CCCCC   CCCCC   CCCCC   CCCCC   .CCCC   CCCCC
      yes     yes     yes     yes     no      no
    `);

  it('are none of them met by an empty shelf', () => {
    expect(COMMON_GOALS.filter((goal) => meets(arrangement``, goal))).toEqual([]);
  });

  it.each(COMMON_GOALS)('%s is met by the example on its card, which has no tile to spare', (goal) => {
    const { example } = COMMON_GOAL_CARDS[goal];
    expect(example.join('/')).toMatch(/^([CBGFTP.]{5}\/){5}[CBGFTP.]{5}$/);
    expect(meets(arrangementOfText(example), goal)).toBe(true);

    const letters = [...example.join('')];
    const lacking = letters.flatMap((letter, at) => (letter === '.' ? [] : [letters.with(at, '.').join('')]));
    expect(lacking.filter((text) => meets(arrangementOfText(text.match(/.{5}/g)), goal))).toEqual([]);
  });
});
