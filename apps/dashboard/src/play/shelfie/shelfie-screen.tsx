import { listed } from 'rollbook/engine';
import { shelfie, tilesAt, type Cell, type PlayerView, type ShelfieView } from '@rollbook/shelfie';
import { ShelfieBoard } from '../../pictures/shelfie/grids';
import { ShelfieGoals, ShelfiePicture, ShelfiePlayer } from '../../pictures/shelfie/shelfie-picture';
import { Refusal, useGameEvents, useView, type GameScreen, type ScreenProps } from '../match/screen';
import type { Table } from '../match/use-table';
import { Breakdown } from './breakdown';
import { Tray } from './tray';
import { topOf, useTurn } from './use-turn';

function ShelfieScreen({ table }: ScreenProps) {
  const view = useView(shelfie, table);
  const takes = useGameEvents(shelfie, table).flatMap(({ event }) => (event.type === 'TilesTaken' ? event : []));
  const lastDropped = view.players.map(({ seat, shelf }) => {
    const take = takes.findLast((each) => each.seat === seat);
    return take && !view.ending ? topOf(shelf, take.column, take.tiles.length) : [];
  });
  const me = view.players.find(({ seat }) => seat === table.match.seat);
  const breakdown = <Breakdown view={view} nameOf={table.nameOf} />;
  return (
    <div className="@container grid grid-cols-1 gap-3">
      {view.ending && breakdown}
      {me && table.match.status === 'ACTIVE' ? (
        <Seated table={table} view={view} me={me} lastDropped={lastDropped} />
      ) : (
        <ShelfiePicture view={view} nameOf={table.nameOf} markedOnShelves={lastDropped} />
      )}
      {!view.ending && breakdown}
    </div>
  );
}

interface SeatedProps {
  table: Table;
  view: ShelfieView;
  me: PlayerView;
  /** By seat. */
  lastDropped: readonly (readonly Cell[])[];
}

/** The player's own shelf stands beside the board, since a turn goes from one to the other. */
function Seated({ table, view, me, lastDropped }: SeatedProps) {
  const turn = useTurn(view, me);
  const { cells, takeable, columns, column, preview } = turn;
  const onBoard = { marked: takeable, selected: cells, clickable: [...takeable, ...cells], onPick: turn.toggle };
  const onShelf = { marked: column === undefined ? columns : [], clickable: columns, onPick: turn.chooseColumn };
  return (
    <div className="grid grid-cols-1 items-start gap-3 @2xl:grid-cols-2 @4xl:grid-cols-[26rem_1fr]">
      <ShelfieBoard board={view.board} seats={view.players.length} {...(table.myTurn && onBoard)} />
      <div className="grid grid-cols-1 gap-3">
        <div className="grid max-w-md grid-cols-[minmax(0,4fr)_minmax(0,3fr)] gap-3">
          <ul aria-label="Your shelf">
            <ShelfiePlayer
              player={{ ...me, shelf: preview }}
              name={table.nameOf(me.seat)}
              toAct={table.myTurn}
              marked={column === undefined ? [] : topOf(preview, column, cells.length)}
              columns={table.myTurn ? onShelf : undefined}
            />
          </ul>
          <div className="grid content-start gap-2">
            {table.myTurn && <Tray table={table} turn={turn} />}
            <p className="text-xs text-muted">The faint tiles on your shelf are your secret goal.</p>
          </div>
        </div>
        <Refusal table={table} />
      </div>
      <ShelfieGoals view={view} />
      <ul aria-label="Other shelves" className="grid grid-cols-2 gap-3 @4xl:grid-cols-3">
        {view.players
          .filter((player) => player !== me)
          .map((player) => (
            <ShelfiePlayer
              key={player.seat}
              player={player}
              name={table.nameOf(player.seat)}
              toAct={view.toPlay === player.seat}
              marked={lastDropped[player.seat]}
            />
          ))}
      </ul>
    </div>
  );
}

function describeAction(action: unknown, view: unknown): string {
  const { tiles, column } = shelfie.schemas.action.parse(action);
  const taken = tilesAt(shelfie.schemas.view.parse(view).board, tiles).map(
    ({ cell, tile }) => `the ${tile.kind.toLowerCase()} (row ${cell.row + 1}, column ${cell.column + 1})`,
  );
  return `drop ${listed(taken)} into column ${column + 1} of your shelf.`;
}

export const screen: GameScreen = { Screen: ShelfieScreen, describeAction };
