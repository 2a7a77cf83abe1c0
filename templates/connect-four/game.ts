import { game, range, seat, z, type Seat } from 'rollbook/kit';

export const COLUMNS = 7;
export const ROWS = 6;

/** Across, down, and the two diagonals. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** The cells of four or more in a row through this one; none if there is no such row. */
export function lineThrough(board: (Seat | null)[], cell: number): number[] {
  for (const [right, down] of DIRECTIONS) {
    const line = [cell];
    for (const way of [1, -1]) {
      for (let step = way; ; step += way) {
        const column = (cell % COLUMNS) + step * right;
        const next = cell + step * (down * COLUMNS + right);
        if (column < 0 || column >= COLUMNS || board[next] !== board[cell]) break;
        line.push(next);
      }
    }
    if (line.length >= 4) return line;
  }
  return [];
}

export default game({
  id: 'connectfour',
  title: 'Connect Four',
  seats: 2,
  openRules: true,
  howToPlay:
    'Drop a disc into a column, and it falls to the lowest free place. Four in a row win: across, up or on a diagonal.',
  state: {
    board: z
      .array(seat.nullable())
      .length(COLUMNS * ROWS)
      .describe('Whose disc is in each cell, row by row from the top.'),
    last: z.int().nullable().describe('The cell of the last disc.'),
    line: z.array(z.int()).describe('The cells of the winning row.'),
  },
  moves: {
    Drop: {
      event: 'DiscDropped',
      description: 'Drops a disc into a column, counted from 0 at the left.',
      choose: {
        column: {
          of: z.int().min(0).max(6),
          if: ({ board }, { column }) => board[column] === null || 'That column is full.',
        },
      },
      do(state, { column, seat, me, say }) {
        let cell = column;
        while (state.board[cell + COLUMNS] === null) cell += COLUMNS;
        state.board[cell] = seat;
        state.last = cell;
        state.line = lineThrough(state.board, cell);
        say`${me} dropped a disc into column ${column + 1}.`;
      },
    },
  },
  outcome({ board, line }) {
    const winner = line[0] === undefined ? null : board[line[0]];
    if (winner != null) return { reason: 'FOUR_IN_A_ROW', winners: [winner] };
    return board.includes(null) ? null : { reason: 'BOARD_FULL' };
  },
  render: ({ board }) =>
    range(ROWS)
      .map((row) => board.slice(row * COLUMNS, (row + 1) * COLUMNS))
      .map((discs) => discs.map((disc) => (disc === null ? '.' : 'XO'.charAt(disc))).join(' '))
      .join('\n'),
});
