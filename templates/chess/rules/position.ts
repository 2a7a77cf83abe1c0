// What the rules ask of chess.js.
import { Chess, SQUARES, type PieceSymbol, type Square } from 'chess.js';
import { sum } from 'rollbook/kit';

const PROMOTIONS = ['q', 'r', 'b', 'n'] as const;
const REMEMBERED = 2000;

/** The rules ask about one position many times. What is kept here never changes an answer. */
function remembering<Answer>(answer: (fen: string) => Answer): (fen: string) => Answer {
  const known = new Map<string, Answer>();
  return (fen) => {
    if (known.size > REMEMBERED) known.clear();
    const found = known.get(fen) ?? answer(fen);
    known.set(fen, found);
    return found;
  };
}

/** Only to read: make a `new Chess(fen)` to move. */
export const positionOf = remembering((fen) => new Chess(fen, { skipValidation: true }));

/** Read from the short notation, since chess.js takes ten times as long to give moves in full. */
const legalMoves = remembering((fen) => {
  // A copy, since listing moves plays them, and the server may stop the rules at any moment.
  const position = new Chess(fen, { skipValidation: true });
  const own = SQUARES.filter((square) => position.get(square)?.color === position.turn());
  return own.flatMap((from) =>
    position.moves({ square: from }).map((san) => {
      const [, target, piece] = /([a-h][1-8])(?:=(.))?[+#]?$/.exec(san) ?? [];
      const castled = (san.startsWith('O-O-O') ? 'c' : 'g') + from.charAt(1);
      const to = SQUARES.find((square) => square === (target ?? castled)) ?? from;
      return { from, to, promotion: PROMOTIONS.find((symbol) => symbol === piece?.toLowerCase()) };
    }),
  );
});

export function movesIn(fen: string, from?: Square, to?: Square) {
  return legalMoves(fen).filter((move) => move.from === (from ?? move.from) && move.to === (to ?? move.to));
}

/** The same for positions that count as a repetition. */
export const keyOf = (fen: string) => positionOf(fen).hash();

export function drawOf(fen: string, earlier: readonly string[]): string | null {
  const position = positionOf(fen);
  const key = keyOf(fen);
  if (position.isInsufficientMaterial()) return 'INSUFFICIENT_MATERIAL';
  if (earlier.filter((other) => other === key).length >= 2) return 'REPETITION';
  return position.isDrawByFiftyMoves() ? 'FIFTY_MOVES' : null;
}

const PAWNS: Record<PieceSymbol, number> = { p: 1, n: 3, b: 3.2, r: 5, q: 9, k: 0 };

/** How far White is ahead in pawns, with a little for the centre, once the side to move has made its best capture. */
export const leadOf = remembering((fen) => {
  const position = positionOf(fen);
  const mover = position.turn();
  const worthAt = (square: Square) => PAWNS[position.get(square)?.type ?? 'k'];
  const pieces = position.board().flatMap((row) => row.flatMap((piece) => piece ?? []));
  const material = pieces.map(({ type, color, square }) => {
    const index = SQUARES.indexOf(square);
    const fromCentre = Math.abs((index % 8) - 3.5) + Math.abs(Math.floor(index / 8) - 3.5);
    return (PAWNS[type] - ('pnb'.includes(type) ? fromCentre / 20 : 0)) * (color === mover ? 1 : -1);
  });
  const gains = legalMoves(fen)
    .filter(({ to }) => position.get(to))
    .map(({ from, to }) => worthAt(to) - (position.isAttacked(to, mover === 'w' ? 'b' : 'w') ? worthAt(from) : 0));
  return (sum(material) + Math.max(0, ...gains)) * (mover === 'w' ? 1 : -1);
});
