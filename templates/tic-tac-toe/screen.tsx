import { colourOf, Grid, useSelection, type ScreenProps } from 'rollbook/react';
import type game from './game';
import { LINES } from './game';

const MARKS = ['cross', 'nought'];

export default function Screen({ view: { board }, legalActions, act }: ScreenProps<typeof game>) {
  const selection = useSelection(legalActions, ({ cell }) => [cell], act);
  const won = LINES.filter((line) => [0, 1].some((seat) => line.every((cell) => board[cell] === seat))).flat();
  return (
    <Grid
      label="Board"
      rows={3}
      columns={3}
      {...selection}
      cell={(row, column) => {
        const cell = row * 3 + column;
        const seat = board[cell] ?? null;
        return {
          place: cell,
          label: `Row ${row + 1}, column ${column + 1}: ${MARKS[seat ?? -1] ?? 'empty'}`,
          content: seat !== null && <Mark seat={seat} />,
          highlighted: won.includes(cell),
        };
      }}
    />
  );
}

function Mark({ seat }: { seat: number }) {
  const shape = seat === 0 ? 'M-24-24 24 24M24-24-24 24' : 'M0-27a27 27 0 1 0 0 54 27 27 0 1 0 0-54Z';
  return (
    <svg viewBox="-50 -50 100 100" fill="none" strokeLinecap="round" className="size-full">
      <path d={shape} strokeWidth={16} className="stroke-print" />
      <path d={shape} strokeWidth={11} stroke={colourOf(seat)} />
    </svg>
  );
}
