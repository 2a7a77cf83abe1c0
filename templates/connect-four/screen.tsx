import { Disc, Grid, Slide, useSelection, type ActionOf, type ScreenProps } from 'rollbook/react';
import type game from './game';
import { COLUMNS, ROWS } from './game';

export default function Screen({ view, names, events, legalActions, act }: ScreenProps<typeof game>) {
  const { board, last, line } = view;
  const selection = useSelection(legalActions, ({ column }) => [column], act);
  return (
    <Grid
      label="Board"
      look="holes"
      rows={ROWS}
      columns={COLUMNS}
      {...selection}
      cell={(row, column) => {
        const cell = row * COLUMNS + column;
        const seat = board[cell] ?? null;
        return {
          // The cells of a column share a place, so a click on any of them drops a disc there.
          place: column,
          label: `Column ${column + 1}, row ${ROWS - row}: ${names[seat ?? -1] ?? 'empty'}`,
          content: seat !== null && (
            <Slide from={cell === last && events.length > 0 ? column : null}>
              <Disc seat={seat} />
            </Slide>
          ),
          highlighted: line.length > 0 ? line.includes(cell) : cell === last,
        };
      }}
    />
  );
}

export const describeAction = ({ column }: ActionOf<typeof game>) => `drop a disc into column ${column + 1}.`;
