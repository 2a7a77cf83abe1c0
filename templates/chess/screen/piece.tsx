import type { Color, PieceSymbol } from 'chess.js';

export const PIECE_NAMES = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' };

const BASE = 'M27 78h46q5 0 5 5v5H22v-5q0-5 5-5Z';

/** The outline of each piece above its base, and the lines that are drawn on it. */
const SHAPES: Record<PieceSymbol, [body: string, lines?: string]> = {
  p: ['M33 78q10-12 11-25h-6q-2-6 6-8a12 12 0 1 1 12 0q8 2 6 8h-6q1 13 11 25Z'],
  r: ['M31 78l5-8 2-30-8-6V18h9v7h7v-7h8v7h7v-7h9v16l-8 6 2 30 5 8Z', 'M39 40h22M37 70h26'],
  n: ['M33 78q0-14 14-23 3-3 3-8-6 5-13 6l-7 6q-9-1-10-9l15-22 2-13 9 8q30 3 26 55Z', 'M38 34v1M55 31q11 11 10 36'],
  b: ['M33 78q7-7 8-16-19-15 6-40a5.5 5.5 0 1 1 6 0q25 25 6 40 1 9 8 16Z', 'M42 62h16M56 35l-7 12'],
  q: [
    'M31 78l2-12-13-32a4 4 0 1 1 3-1l13 19 1-27a4 4 0 1 1 3-1l10 26 10-26a4 4 0 1 1 3 1l1 27 13-19a4 4 0 1 1 3 1L67 66l2 12Z',
    'M34 67q16-5 32 0',
  ],
  k: [
    'M31 78l2-12Q15 50 23 40q9-10 23 2V27h-7v-7h7v-8h8v8h7v7h-7v15q14-12 23-2 8 10-10 26l2 12Z',
    'M34 67q16-5 32 0M50 46v17',
  ],
};

export function Piece({ type, color }: { type: PieceSymbol; color: Color }) {
  const [body, lines] = SHAPES[type];
  const isWhite = color === 'w';
  return (
    <svg
      aria-hidden
      viewBox="0 0 100 100"
      strokeWidth={3}
      strokeLinecap="round"
      strokeLinejoin="round"
      className="size-full"
    >
      <path d={body + BASE} fill={isWhite ? '#fffdf4' : '#39423d'} stroke="#141a17" />
      {lines && <path d={lines} fill="none" stroke={isWhite ? '#141a17' : '#c9cfc6'} />}
    </svg>
  );
}
