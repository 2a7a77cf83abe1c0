// A kit game that never ends, so that starting matches is no part of what is measured.
import { game, hand, range, seat, z } from 'rollbook/kit';

const CELLS = 42;

export default game({
  id: 'tag',
  title: 'Tag',
  seats: 2,
  state: { board: z.array(seat.nullable()).length(CELLS) },
  player: { dice: hand(z.int().min(1).max(6)), laps: z.int() },

  setup({ board, players }, { dice }) {
    for (const [index, player] of players.entries()) {
      board[(index * CELLS) / 2] = index;
      player.dice = range(3).map(() => dice.between(1, 6));
    }
  },

  moves: {
    Run: {
      event: 'Ran',
      description: 'Runs as far round the ring as one of your secret dice shows, and rolls that die again.',
      choose: { die: z.int().min(0).max(2) },
      do({ board }, { me, seat, die, dice, say }) {
        const from = board.indexOf(seat);
        let to = (from + (me.dice[die] ?? 0)) % CELLS;
        if (board[to] !== null) to = (to + 1) % CELLS;
        [board[from], board[to]] = [null, seat];
        if (to < from) me.laps++;
        me.dice[die] = dice.between(1, 6);
        say`${me} ran to cell ${to + 1}.`;
      },
    },
  },

  outcome: () => null,
});
