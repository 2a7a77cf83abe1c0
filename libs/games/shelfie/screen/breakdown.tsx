import type { SeatNames } from 'rollbook/engine';
import { Panel, Table, type Column } from 'rollbook/react';
import { COMMON_GOAL_CARDS, type PlayerView, type ShelfieView } from '../rules';

interface Line {
  readonly name: string;
  readonly points: (player: PlayerView) => number | null | undefined;
}

/** Where each player's points come from, with a line for the tokens of each common goal. */
export function Breakdown({ view, nameOf }: { view: ShelfieView; nameOf: SeatNames }) {
  const lines: Line[] = [
    ...view.commonGoals.map(({ goal }): Line => ({
      name: `Token: ${COMMON_GOAL_CARDS[goal].name}`,
      points: ({ tokens }) => tokens.find((token) => token.goal === goal)?.points ?? 0,
    })),
    { name: 'Groups', points: ({ score }) => score.groups },
    { name: 'Personal goal', points: ({ score }) => score.personal },
    { name: 'First full shelf', points: ({ score }) => score.firstToFill },
    { name: 'Total', points: ({ score }) => score.total },
  ];
  const columns: Column<Line>[] = [
    { header: 'Points for', cell: ({ name }) => name },
    ...view.players.map((player): Column<Line> => ({
      header: nameOf(player.seat),
      numeric: true,
      cell: ({ points }) => points(player) ?? 'secret',
    })),
  ];
  return (
    <Panel flush title={view.ending ? 'Final score' : 'Score so far'} className="[&_tbody_tr:last-child]:font-bold">
      <Table label="Points" columns={columns} rows={lines} keyOf={({ name }) => name} empty="" />
    </Panel>
  );
}
