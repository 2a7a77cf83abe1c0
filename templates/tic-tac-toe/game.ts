import { game, range, seat, z } from 'rollbook/kit';

// The cells count from 0 to 8, row by row.
export const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => Array.from(line, Number));

export default game({
  id: 'tictactoe',
  title: 'Tic-tac-toe',
  seats: 2,
  openRules: true,
  howToPlay: 'Take turns to mark an empty cell. Three in a row win: across, down or on a diagonal.',
  state: { board: z.array(seat.nullable()).length(9) },
  moves: {
    Mark: {
      event: 'CellMarked',
      choose: { cell: { of: z.int(), from: ({ board }) => range(9).filter((cell) => board[cell] === null) } },
      do({ board }, { cell, seat, me, say }) {
        board[cell] = seat;
        say`${me} marked row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}.`;
      },
    },
  },
  outcome({ board }) {
    const winners = [0, 1].filter((seat) => LINES.some((line) => line.every((cell) => board[cell] === seat)));
    if (winners.length > 0) return { reason: 'THREE_IN_A_ROW', winners };
    return board.includes(null) ? null : { reason: 'BOARD_FULL' };
  },
});
