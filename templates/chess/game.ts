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
    'Seat 0 has White. Checkmate wins, and so does the fall of the other clock. Stalemate, too little material, ' +
    'a third repetition and fifty moves with no capture or pawn move are draws at once. ' +
    'You may offer a draw before you move.',
  options: {
    minutes: z.int().min(0).max(180).default(10).describe("On each clock. With 0, the match's time for a turn holds."),
    increment: z.int().min(0).max(60).default(5).describe('The seconds that each move adds.'),
  },
  state: {
    fen: z.string().default(START).describe('The position, in Forsyth-Edwards notation.'),
    earlier: z.array(z.string()).describe('Hashes of the positions since the last capture or pawn move.'),
    last: z.object({ from: square, to: square }).nullable().describe('The last move.'),
    agreed: z.boolean().describe('Whether a draw was agreed.'),
  },
  player: {
    seconds: z.number().nullable().describe('On the clock when the turn began; null with no clock.'),
    offersDraw: z.boolean().describe('Whether an offer of a draw stands.'),
  },
  setup({ players, options }) {
    for (const player of players) player.seconds = options.minutes > 0 ? options.minutes * 60 : null;
  },
  phases: { play: { seconds: (_, { me }) => me.seconds } },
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
      do(state, { from, to, promotion, me, secondsLeft, say }) {
        if (me.seconds !== null && secondsLeft !== null) {
          me.seconds = secondsLeft > 0 ? secondsLeft + state.options.increment : 0;
          if (me.seconds === 0) {
            say`The flag of ${me} fell.`;
            return;
          }
        }
        const { san, after } = new Chess(state.fen).move({ from, to, promotion });
        const irreversible = /x|^[a-h]/.test(san);
        state.earlier = irreversible ? [] : [...state.earlier, keyOf(state.fen)];
        state.fen = after;
        state.last = { from, to };
        for (const player of state.players) player.offersDraw &&= player === me;
        say`${me} played ${san}.`;
      },
    },
    OfferDraw: {
      event: 'DrawOffered',
      description: 'Offers a draw, which stands until the other side has moved. The turn goes on.',
      if: ({ players }) => !players.some(({ offersDraw }) => offersDraw) || 'An offer stands already.',
      do(_, { me, again, say }) {
        me.offersDraw = true;
        say`${me} offered a draw.`;
        again();
      },
      bot: false,
    },
    AcceptDraw: {
      event: 'DrawAgreed',
      description: 'Accepts the offer of a draw.',
      if: ({ players }, { seat }) => players[1 - seat]?.offersDraw === true || 'No draw has been offered.',
      do(state, { me, say }) {
        state.agreed = true;
        say`${me} accepted the draw.`;
      },
    },
  },
  outcome({ fen, earlier, agreed, players }) {
    const position = positionOf(fen);
    const other = position.turn() === 'w' ? 1 : 0;
    if (players.some(({ seconds }) => seconds === 0)) {
      const bareKing =
        position
          .board()
          .flat()
          .filter((piece) => piece && piece.color !== position.turn()).length === 1;
      return bareKing ? { reason: 'TIME_AGAINST_BARE_KING' } : { reason: 'TIME', winners: [other] };
    }
    if (movesIn(fen).length === 0)
      return position.inCheck() ? { reason: 'CHECKMATE', winners: [other] } : { reason: 'STALEMATE' };
    const reason = agreed ? 'AGREEMENT' : drawOf(fen, earlier);
    return reason ? { reason } : null;
  },
  // Random play says little in chess and chess.js is slow, so bots count material instead.
  search: { effort: 0.25, estimate: ({ fen }, { seat }) => (leadOf(fen) * (seat === 0 ? 1 : -1)) / 5 },
  render: ({ fen }) => positionOf(fen).ascii(),
});
