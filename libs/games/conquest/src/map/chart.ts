import { TERRITORIES, type Territory } from './territories';

/** The map in square cells. Each letter is the initial of a territory, and a dot is water. */
const CHART = [
  '..AAAAA.....CCCCC.DDDD.....FFFFF.GGGG..',
  '.AAAAAABBBBBCCCCCDDDDDEEEEEFFFFFGGGGGG.',
  '.AAAAAABBBBBCCCCCDDDDDEEEEEFFFFFGGGGGG.',
  'HHHHIIIBBBBBBJJJJJDDDDEEEELLLLLLLGGGG..',
  'HHHHIIIII...JJJJJJ.DDD..KKKKLLLLLMMMMM.',
  'HHHHIIIII....JJJJJ.fffffKKKKLLLLLMMMMMM',
  '.HHHIIIII..PPPJJ...fffffKKKKK....MMMMMM',
  '.NNNNNOOOOOPPPPP..fffff..QQQQQ....RRRRR',
  '.NNNNNOOOOOPPPPP...ffff..QQQQQ....RRRR.',
  '..NNNNOOOOOPPPPP...VVVVV.QQQQXXXX.RRRR.',
  '.SSSS....TTTTTUUUUUVVVVVWWWWXXXXXYYYYY.',
  'SSSSS....TTTTTUUUUUVVVVVWWWWXXXXXXYYYYY',
  'SSSSSS..TTTTTTUUUU..VVVWWWWWXXXXX..YYYY',
  '..ZZZZZaaaaabbbbb...cccccdddddeeee..YY.',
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
