import { Chess, SQUARES } from 'chess.js';
import { game, z } from 'rollbook/kit';
import { drawOf, keyOf, leadOf, movesIn, positionOf } from './rules/position';

const square = z.enum(SQUARES).meta({ title: 'Square' });
const START = new Chess().fen();

export default game({
  id: 'chess',
  title: 'Chess',
  seats: 2,
  openRules: true,
  howToPlay:
    'Seat 0 has White. Checkmate wins. Stalemate, too little material, a third repetition and fifty moves with ' +
    'no capture or pawn move are draws at once.',
  state: {
    fen: z.string().default(START).describe('The position, in Forsyth-Edwards notation.'),
    earlier: z.array(z.string()).describe('Hashes of the positions since the last capture or pawn move.'),
    last: z.object({ from: square, to: square }).nullable().describe('The last move.'),
  },
  moves: {
    Move: {
      event: 'PieceMoved',
      description: 'Moves a piece. To castle, move the king.',
      choose: {
        from: { of: square, from: ({ fen }) => movesIn(fen).map(({ from }) => from) },
        to: { of: square, from: ({ fen }, { from }) => movesIn(fen, from).map(({ to }) => to) },
        promotion: {
          of: z.enum(['q', 'r', 'b', 'n']).optional(),
          from: ({ fen }, { from, to }) => movesIn(fen, from, to).flatMap(({ promotion }) => promotion ?? []),
        },
      },
      do(state, { from, to, promotion, me, say }) {
        const { san, after } = new Chess(state.fen).move({ from, to, promotion });
        const irreversible = /x|^[a-h]/.test(san);
        state.earlier = irreversible ? [] : [...state.earlier, keyOf(state.fen)];
        state.fen = after;
        state.last = { from, to };
        say`${me} played ${san}.`;
      },
    },
  },
  // Clocks, offers of a draw and takebacks come with the table, so the rules say nothing of them.
  outcome({ fen, earlier }) {
    const position = positionOf(fen);
    const other = position.turn() === 'w' ? 1 : 0;
    if (movesIn(fen).length === 0)
      return position.inCheck() ? { reason: 'CHECKMATE', winners: [other] } : { reason: 'STALEMATE' };
    const reason = drawOf(fen, earlier);
    return reason ? { reason } : null;
  },
  // Random play says little in chess and chess.js is slow, so bots count material instead.
  search: { effort: 0.25, estimate: ({ fen }, { seat }) => (leadOf(fen) * (seat === 0 ? 1 : -1)) / 5 },
  render: ({ fen }) => positionOf(fen).ascii(),
});
