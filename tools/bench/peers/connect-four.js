// The template's bot against boardgame.io's MCTSBot, each on its own engine, with the same processor time for a move.
import { createRequire } from 'node:module';
import { LocalMatch, publicDice, range } from 'rollbook/engine';
import connectFour, { COLUMNS, lineThrough, ROWS } from '../../../templates/connect-four/game';

const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

const [games, level, handicap] = JSON.parse(process.argv[2]);
const WARM_UP_GAMES = 2;

const game = {
  setup: () => ({ board: new Array(COLUMNS * ROWS).fill(null), winner: null }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column) {
      let cell = column;
      while (G.board[cell + COLUMNS] === null) cell += COLUMNS;
      G.board[cell] = playerID;
      if (lineThrough(G.board, cell).length > 0) G.winner = playerID;
    },
  },
  endIf: ({ G }) => (G.winner ? { winner: G.winner } : G.board.includes(null) ? undefined : { draw: true }),
};
const enumerate = (G) => range(COLUMNS).flatMap((column) => (G.board[column] ? [] : { move: 'drop', args: [column] }));
const reducer = CreateGameReducer({ game });

async function timed(side, think) {
  const before = process.cpuUsage();
  const column = await think();
  const { user, system } = process.cpuUsage(before);
  side.ms += (user + system) / 1000;
  side.moves++;
  return column;
}

async function play(count, name) {
  const [ours, theirs] = [0, 1].map(() => ({ ms: 0, moves: 0, iterations: 0 }));
  const results = { won: 0, drawn: 0, lost: 0 };
  // MCTSBot takes a number of iterations. It gets as many as have fitted, so far, into the time of one of our moves.
  const iterations = () =>
    theirs.moves > 0 ? Math.ceil((handicap * (ours.ms / ours.moves) * theirs.iterations) / theirs.ms) : 10;

  for (const index of range(count)) {
    const local = new LocalMatch(connectFour, { seed: `${name}/${index}` });
    const dice = publicDice(name, index);
    const ourSeat = index % 2;
    let state = InitializeGame({ game, numPlayers: 2 });
    while (!local.match.outcome) {
      const [seat] = local.match.waiting.toAct;
      const playerID = String(seat);
      const column = await (seat === ourSeat
        ? timed(ours, () => connectFour.bot(connectFour.view(local.match.state, seat), dice, seat, level).column)
        : timed(theirs, async () => {
            const bot = new MCTSBot({ game, enumerate, seed: dice.between(1, 1e9), iterations: iterations() });
            const { action } = await bot.play(state, playerID);
            theirs.iterations += bot.getOpt('iterations');
            return action.payload.args[0];
          }));
      if (!local.act(seat, { type: 'Drop', column }).accepted) throw new Error(`Column ${column} was refused.`);
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'drop', args: [column], playerID } });
    }
    const [winner] = local.match.outcome.winners;
    if (String(winner) !== String(state.ctx.gameover.winner)) throw new Error('The engines name different winners.');
    results[winner === undefined ? 'drawn' : winner === ourSeat ? 'won' : 'lost']++;
  }
  return {
    ...results,
    ourMs: ours.ms / ours.moves,
    theirMs: theirs.ms / theirs.moves,
    iterations: theirs.iterations / theirs.moves,
  };
}

await play(WARM_UP_GAMES, 'warm-up');
console.log(JSON.stringify(await play(games, 'bench')));
