import { range } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import { arrangementOf } from './shelf/arrangement';
import { EMPTY_SHELF } from './shelf/shelf';
import shelfie from '../game';
import { ALL_TILES, kindOfLetter } from './tiles';

const tileOf = (letter) => (kindOfLetter(letter) ? { kind: kindOfLetter(letter), picture: 1 } : null);
const gridOf = (rows) => rows.map((row) => [...row].map(tileOf));
const linesOf = ([drawing]) => drawing.split(/\s+/).filter(Boolean);

/** A shelf in text. The empty rows at the top may be left out. */
export function rows(drawing) {
  const lines = linesOf(drawing);
  return [...range(6 - lines.length).map(() => '.....'), ...lines];
}

export const shelf = (drawing) => gridOf(rows(drawing));
export const arrangement = (drawing) => arrangementOf(shelf(drawing));

/** The middle of a board: the drawing's top left cell is at row 3, column 3. */
export function board(drawing) {
  const lines = ['', '', '', ...linesOf(drawing).map((line) => `...${line}`)];
  return gridOf(range(9).map((row) => (lines[row] ?? '').padEnd(9, '.')));
}

/** `cells('34 35')` is row 3, column 4 and row 3, column 5. */
export const cells = (text) => linesOf([text]).map(([row, column]) => ({ row: Number(row), column: Number(column) }));

export const take = (text, column) => ({ type: 'TakeTiles', tiles: cells(text), column });

/** Scores nothing for groups or for personal goal 1, and is filled by one more tile in column 0. */
export const NEARLY_FULL = shelf`
  .FTFT
  CBCBG
  FTFTF
  GCBCB
  TFTFT
  CGCGC
`;

/** A match under way. Seat n has personal goal n + 1, and seat 0 has the chair and is to play. */
export function table({ seats = 2, players = {}, ...rest } = {}) {
  return {
    board: board`
      CCB
      GFT
      PPP
    `,
    bag: ALL_TILES,
    commonGoals: [],
    players: range(seats).map((seat) => ({
      shelf: EMPTY_SHELF,
      personalGoal: seat + 1,
      tokens: [],
      resigned: false,
      ...players[seat],
    })),
    chair: 0,
    toPlay: 0,
    turn: 1,
    firstToFill: null,
    ending: null,
    ...rest,
  };
}

export const at = (parts) => given(shelfie, table(parts));

export function resigned(state, ...seats) {
  return seats.reduce((before, seat) => shelfie.resign(before, { seat }).events.reduce(shelfie.evolve, before), state);
}
