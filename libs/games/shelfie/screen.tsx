import { listed } from 'rollbook/engine';
import { Refusal, useMatch, type ActionOf, type HostPart, type ScreenProps } from 'rollbook/react';
import { tilesAt, type Cell, type PlayerView, type shelfie, type ShelfieView } from './rules';
import { Breakdown } from './screen/breakdown';
import { ShelfieBoard } from './screen/grids';
import { marksOf } from './screen/marks';
import { ShelfieGoals, ShelfiePicture, ShelfiePlayer } from './screen/shelfie-picture';
import { Tray } from './screen/tray';
import { topOf, useTurn } from './screen/use-turn';

type Props = ScreenProps<typeof shelfie>;

export const omit: HostPart[] = ['refusal', 'legalActions'];

export default function ShelfieScreen(props: Props) {
  const { replay, previousView, nameOf } = useMatch<typeof shelfie>();
  const { view } = props;
  return replay ? <ShelfiePicture view={view} nameOf={nameOf} {...marksOf(previousView, view)} /> : <Live {...props} />;
}

function Live({ view, seat: mySeat, act }: Props) {
  const { log, ended, nameOf } = useMatch<typeof shelfie>();
  const takes = log.flatMap(({ event }) => (event.type === 'TilesTaken' ? event : []));
  const lastDropped = view.players.map(({ seat, shelf }) => {
    const take = takes.findLast((each) => each.seat === seat);
    return take && !view.ending ? topOf(shelf, take.column, take.tiles.length) : [];
  });
  const me = view.players.find(({ seat }) => seat === mySeat);
  const breakdown = <Breakdown view={view} nameOf={nameOf} />;
  return (
    <div className="@container grid grid-cols-1 gap-3">
      {view.ending && breakdown}
      {me && !ended ? (
        <Seated act={act} view={view} me={me} lastDropped={lastDropped} />
      ) : (
        <ShelfiePicture view={view} nameOf={nameOf} markedOnShelves={lastDropped} />
      )}
      {!view.ending && breakdown}
    </div>
  );
}

interface SeatedProps {
  act: Props['act'];
  view: ShelfieView;
  me: PlayerView;
  /** By seat. */
  lastDropped: readonly (readonly Cell[])[];
}

/** The player's own shelf stands beside the board, since a turn goes from one to the other. */
function Seated({ act, view, me, lastDropped }: SeatedProps) {
  const { myTurn, nameOf } = useMatch();
  const turn = useTurn(view, me);
  const { cells, takeable, columns, column, preview } = turn;
  const onBoard = { marked: takeable, selected: cells, clickable: [...takeable, ...cells], onPick: turn.toggle };
  const onShelf = { marked: column === undefined ? columns : [], clickable: columns, onPick: turn.chooseColumn };
  return (
    <div className="grid grid-cols-1 items-start gap-3 @2xl:grid-cols-2 @4xl:grid-cols-[26rem_1fr]">
      <ShelfieBoard board={view.board} seats={view.players.length} {...(myTurn && onBoard)} />
      <div className="grid grid-cols-1 gap-3">
        <div className="grid max-w-md grid-cols-[minmax(0,4fr)_minmax(0,3fr)] gap-3">
          <ul aria-label="Your shelf">
            <ShelfiePlayer
              player={{ ...me, shelf: preview }}
              name={nameOf(me.seat)}
              toAct={myTurn}
              marked={column === undefined ? [] : topOf(preview, column, cells.length)}
              columns={myTurn ? onShelf : undefined}
            />
          </ul>
          <div className="grid content-start gap-2">
            {myTurn && <Tray act={act} turn={turn} />}
            <p className="text-xs text-muted">The faint tiles on your shelf are your secret goal.</p>
          </div>
        </div>
        <Refusal />
      </div>
      <ShelfieGoals view={view} />
      <ul aria-label="Other shelves" className="grid grid-cols-2 gap-3 @4xl:grid-cols-3">
        {view.players
          .filter((player) => player !== me)
          .map((player) => (
            <ShelfiePlayer
              key={player.seat}
              player={player}
              name={nameOf(player.seat)}
              toAct={view.toPlay === player.seat}
              marked={lastDropped[player.seat]}
            />
          ))}
      </ul>
    </div>
  );
}

export function describeAction({ tiles, column }: ActionOf<typeof shelfie>, view: ShelfieView): string {
  const taken = tilesAt(view.board, tiles).map(
    ({ cell, tile }) => `the ${tile.kind.toLowerCase()} (row ${cell.row + 1}, column ${cell.column + 1})`,
  );
  return `drop ${listed(taken)} into column ${column + 1} of your shelf.`;
}
