import { TERRITORIES, type Territory } from './territories';

/** The map in square cells. Each letter is the initial of a territory, and a dot is water. */
const CHART = [
  '..AAAAA.....CCCCC.DDDD.....FFFFF.GGGG..',
  '.AAAAAABBBBBCCCCCDDDDDEEEEEFFFFFGGGGGG.',
  '.AAAAAABBBBBCCCCCDDDDDEEEEEFFFFFGGGGGG.',
  'HHHHIIIBBBBBJJJJJJDDDDEEEEFFFLLLLGGGG..',
  'HHHHIIIIIBBBJJJJJJ.DDD..KKKKLLLLLMMMMM.',
  'HHHHIIIII....JJJJJ.fffffKKKKLLLLLMMMMMM',
  '.HHHIIIII..PPPJJ...fffffKKKKK....MMMMMM',
  '.NNNNNOOOOOPPPPP..fffff..QQQQQ....RRRRR',
  '.NNNNNOOOOOPPPPP...ffff..QQQQQ....RRRR.',
  '..NNNNOOOOOPPPPP...VVVVV.QQQQXXXX.RRRR.',
  '.SSSS....TTTTTUUUUUVVVVVWWWWXXXXXYYYYYY',
  'SSSSS....TTTTTUUUUUVVVVVWWWWXXXXXYYYYYY',
  'SSSSSS..TTTTTTUUUU..VVVWWWWWXXXXX..YYYY',
  '..ZZZZZaaaaabbbbb...cccccdddddeeee.....',
  '..ZZZZZaaaaabbbbbb.ccccccdddddeeeee....',
  '...ZZZZaaaaabbbbb...ccccc.ddddeeeeee...',
];

/** The letters of the chart, in the order of `TERRITORIES`. */
const MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';

export const CHART_SIZE = { width: 39, height: 16 };

/** A corner of the cells, a point of the drawing or a place on a screen. `y` grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Null for water, and beyond the edge. */
export function territoryInCell(x: number, y: number): Territory | null {
  return TERRITORIES[MARKS.indexOf(CHART[y]?.[x] ?? '.')] ?? null;
}

/** The corners next to this one along a border or a coast: up, right, down and left, or null where no line leads. */
export function linesFrom({ x, y }: Point): (Point | null)[] {
  const [northWest, northEast, southEast, southWest] = cellsAround({ x, y });
  return [
    northWest === northEast ? null : { x, y: y - 1 },
    northEast === southEast ? null : { x: x + 1, y },
    southEast === southWest ? null : { x, y: y + 1 },
    southWest === northWest ? null : { x: x - 1, y },
  ];
}

/** The four cells that meet at a corner, clockwise from the north-west. */
export function cellsAround({ x, y }: Point): (Territory | null)[] {
  return [territoryInCell(x - 1, y - 1), territoryInCell(x, y - 1), territoryInCell(x, y), territoryInCell(x - 1, y)];
}
