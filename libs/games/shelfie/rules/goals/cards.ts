export const COMMON_GOALS = [
  'SIX_PAIRS',
  'FOUR_QUADS',
  'CORNERS',
  'TWO_SQUARES',
  'THREE_COLUMNS_MAX3',
  'FOUR_ROWS_MAX3',
  'TWO_COLUMNS_DISTINCT',
  'TWO_ROWS_DISTINCT',
  'EIGHT_SAME',
  'DIAGONAL',
  'CROSS',
  'STAIRCASE',
] as const;

export type CommonGoal = (typeof COMMON_GOALS)[number];

export interface CommonGoalCard {
  readonly name: string;
  readonly sentence: string;
  /** One way to meet the goal, as a shelf in text. Only the tiles that count are drawn, so some float. */
  readonly example: readonly string[];
}

export const COMMON_GOAL_CARDS: Readonly<Record<CommonGoal, CommonGoalCard>> = {
  SIX_PAIRS: {
    name: 'Six pairs',
    sentence: 'Six groups, each of two or more tiles.',
    example: ['.....', 'T.F.P', 'T.F.P', '.....', 'C.B.G', 'C.B.G'],
  },
  FOUR_QUADS: {
    name: 'Four quads',
    sentence: 'Four groups, each of four or more tiles.',
    example: ['PPPP.', '.....', 'C.GGG', 'C...G', 'C.BB.', 'C.BB.'],
  },
  CORNERS: {
    name: 'Corners',
    sentence: 'One kind in all four corners of the shelf.',
    example: ['T...T', '.....', '.....', '.....', '.....', 'T...T'],
  },
  TWO_SQUARES: {
    name: 'Two squares',
    sentence: 'Two 2x2 squares that do not overlap, each of one kind.',
    example: ['.....', '.....', '...FF', '...FF', 'CC...', 'CC...'],
  },
  THREE_COLUMNS_MAX3: {
    name: 'Three tidy columns',
    sentence: 'Three full columns, each of at most three kinds.',
    example: ['G.P.T', 'G.P.T', 'B.P.T', 'B.F.T', 'C.F.T', 'C.F.T'],
  },
  FOUR_ROWS_MAX3: {
    name: 'Four tidy rows',
    sentence: 'Four full rows, each of at most three kinds.',
    example: ['.....', '.....', 'TTTTT', 'PPFFF', 'GBGBG', 'CCBBP'],
  },
  TWO_COLUMNS_DISTINCT: {
    name: 'Two mixed columns',
    sentence: 'Two full columns, each of six different kinds.',
    example: ['.C.F.', '.B.T.', '.G.P.', '.F.C.', '.T.B.', '.P.G.'],
  },
  TWO_ROWS_DISTINCT: {
    name: 'Two mixed rows',
    sentence: 'Two full rows, each of five different kinds.',
    example: ['.....', '.....', '.....', 'PTCBG', '.....', 'CBGFT'],
  },
  EIGHT_SAME: {
    name: 'Eight of a kind',
    sentence: 'Eight tiles of one kind, anywhere on the shelf.',
    example: ['.....', '...B.', 'B....', '..B.B', 'B....', 'BB.B.'],
  },
  DIAGONAL: {
    name: 'Diagonal',
    sentence: 'Five tiles of one kind on a diagonal.',
    example: ['.....', '....P', '...P.', '..P..', '.P...', 'P....'],
  },
  CROSS: {
    name: 'Cross',
    sentence: 'One kind in the centre and the corners of a 3x3 square.',
    example: ['.....', '.....', '.....', '.G.G.', '..G..', '.G.G.'],
  },
  STAIRCASE: {
    name: 'Staircase',
    sentence: 'Column heights of 1 to 5 or 2 to 6, rising or falling.',
    example: ['.....', '....C', '...GB', '..TPF', '.BCGT', 'FPBTC'],
  },
};
