import { catalog } from '@rollbook/catalog';
import { guarded } from '@rollbook/guard';
import auction from '../../../../examples/auction';
import barePontoon from '../../../../examples/bare/pontoon';
import pontoon from '../../../../examples/pontoon';
import werewolf from '../../../../examples/werewolf';
import chess from '../../../../templates/chess/game';
import connectFour from '../../../../templates/connect-four/game';
import spades from '../../../../templates/spades/game';
import ticTacToe from '../../../../templates/tic-tac-toe/game';
import { runMatch } from './checked-match';
import { play } from './play';

const GAMES = [...catalog, ticTacToe, connectFour, spades, chess, auction, werewolf, pontoon, barePontoon];

it.each(GAMES)('finds no fault at the start of a match of $title', (game) => {
  const table = { seed: 'sound', seats: game.seats.min, options: {} };
  let actions = 0;
  const fault = runMatch({ game: guarded(game), copy: game }, table, function* (match) {
    actions = yield* play(match, 'random', { maxActions: Infinity, stopAfter: 12 });
  });

  expect(fault).toBeNull();
  expect(actions).toBeGreaterThan(2);
});
