import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicDice, sum } from 'rollbook/engine';
import { given, startOf } from 'rollbook/testing';
import chess from './chess/game';
import ticTacToe from './tic-tac-toe/game';

const actionsIn = (game, state) => {
  const [seat] = game.toAct(state);
  return game.legalActions(game.view(state, seat), seat);
};
const after = (game, state, action) => given(game, state).when(action).state;

/** Works a value out once for each board. */
function byBoard(valueOf) {
  const known = new Map();
  return (state) => {
    const key = state.board.join();
    if (!known.has(key)) known.set(key, valueOf(state));
    return known.get(key);
  };
}

it.each([
  ['tic-tac-toe', 25],
  ['spades', 100],
])('has the rules of %s in at most %i lines', (name, most) => {
  const lines = readFileSync(join(__dirname, name, 'game.ts'), 'utf8').split('\n');
  expect(lines.filter((line) => !/^\s*(\/\/|\/\*\*.*\*\/$|$)/.test(line)).length).toBeLessThanOrEqual(most);
});

describe('tic-tac-toe', () => {
  it('has 255,168 games: 131,184 won by the first, 77,904 by the second and 46,080 drawn', () => {
    const endsFrom = byBoard((state) => {
      const outcome = ticTacToe.outcome(state);
      if (outcome) return [0, 1, undefined].map((winner) => Number(outcome.winners[0] === winner));
      const lines = actionsIn(ticTacToe, state).map((action) => endsFrom(after(ticTacToe, state, action)));
      return [0, 1, 2].map((end) => sum(lines.map((ends) => ends[end])));
    });
    expect(endsFrom(startOf(ticTacToe))).toEqual([131_184, 77_904, 46_080]);
  });

  it.each([0, 1])('is never lost by the hard bot in seat %i, against every line of play', (bot) => {
    const lossesFrom = byBoard((state) => {
      const outcome = ticTacToe.outcome(state);
      if (outcome) return Number(outcome.winners.includes(1 - bot));
      const actions = ticTacToe.toAct(state).includes(bot)
        ? [ticTacToe.bot(ticTacToe.view(state, bot), publicDice(state.board.join()), bot, 'HARD')]
        : actionsIn(ticTacToe, state);
      return sum(actions.map((action) => lossesFrom(after(ticTacToe, state, action))));
    });
    expect(lossesFrom(startOf(ticTacToe))).toBe(0);
  });
});

describe('chess', () => {
  /** How many lines of play there are of each length. */
  function countsFrom(start, depth) {
    const counts = new Array(depth).fill(0);
    (function walk(state, played) {
      const moves = actionsIn(chess, state);
      counts[played] += moves.length;
      if (played + 1 < depth) for (const move of moves) walk(after(chess, state, move), played + 1);
    })(start, 0);
    return counts;
  }

  it('has 20, 400, 8,902 and 197,281 lines from the start', () => {
    expect(countsFrom(startOf(chess), 4)).toEqual([20, 400, 8902, 197_281]);
  });

  it.each([
    [
      'castling and capture in passing',
      'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
      [48, 2039],
    ],
    ['promotion', 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', [44, 1486]],
  ])('has the published counts of a position with %s', (_, fen, counts) => {
    expect(countsFrom({ ...startOf(chess), fen }, 2)).toEqual(counts);
  });
});
