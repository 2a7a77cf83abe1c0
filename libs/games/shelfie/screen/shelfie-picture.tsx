import type { Seat, SeatNames } from 'rollbook/engine';
import { Badge, Figures, SeatCard, Sheet, type Picking } from 'rollbook/react';
import { COMMON_GOAL_CARDS, type Cell, type PlayerView, type ShelfieView } from '../rules';
import { ShelfieBoard, ShelfieShelf, ShelfPattern } from './grids';

interface ShelfiePictureProps extends Picking<Cell> {
  view: ShelfieView;
  nameOf: SeatNames;
  /** The columns of one seat's shelf. */
  columns?: Picking<number> & { seat: Seat };
  /** By seat. */
  markedOnShelves?: readonly (readonly Cell[])[];
}

export function ShelfiePicture({ view, nameOf, columns, markedOnShelves, ...board }: ShelfiePictureProps) {
  return (
    <div className="@container grid grid-cols-1 gap-3">
      <div className="grid items-start gap-3 @xl:grid-cols-[minmax(0,24rem)_1fr]">
        <ShelfieBoard board={view.board} seats={view.players.length} {...board} />
        <ShelfieGoals view={view} />
      </div>
      <ul aria-label="Players" className="grid grid-cols-2 gap-3 @3xl:grid-cols-4">
        {view.players.map((player) => (
          <ShelfiePlayer
            key={player.seat}
            player={player}
            name={nameOf(player.seat)}
            toAct={view.toPlay === player.seat}
            marked={markedOnShelves?.[player.seat]}
            columns={columns?.seat === player.seat ? columns : undefined}
          />
        ))}
      </ul>
    </div>
  );
}

interface ShelfiePlayerProps {
  player: PlayerView;
  name: string;
  toAct: boolean;
  marked?: readonly Cell[];
  columns?: Picking<number>;
}

export function ShelfiePlayer({ player, name, toAct, marked, columns }: ShelfiePlayerProps) {
  const { seat, shelf, personalGoal, score, resigned } = player;
  return (
    <SeatCard seat={seat} name={name} toAct={toAct} aside={resigned && <Badge>Resigned</Badge>}>
      <ShelfieShelf
        label={`Shelf of ${name}`}
        shelf={shelf}
        pattern={personalGoal?.pattern}
        marked={marked}
        columns={columns}
      />
      <Figures
        figures={{
          Score: score.total,
          Goals: score.tokens + score.firstToFill,
          Groups: score.groups,
          Own: score.personal ?? '?',
        }}
      />
    </SeatCard>
  );
}

export function ShelfieGoals({ view }: { view: ShelfieView }) {
  return (
    <div className="grid gap-3">
      <div className="flex items-center justify-between gap-3">
        <Figures figures={{ Turn: view.turn, 'Tiles in the bag': view.tilesInBag }} />
        {view.firstToFill !== null && !view.ending && <Badge tone="warn">Last round</Badge>}
      </div>
      {view.commonGoals.map((goal) => (
        <CommonGoal key={goal.goal} {...goal} />
      ))}
    </div>
  );
}

function CommonGoal({ goal, tokens }: ShelfieView['commonGoals'][number]) {
  const { name, sentence, example } = COMMON_GOAL_CARDS[goal];
  return (
    <Sheet title={name}>
      <div className="flex gap-3">
        <ShelfPattern rows={example} />
        <div className="grid content-between gap-2 text-sm">
          <p className="text-muted">{sentence}</p>
          <p className="flex flex-wrap items-center gap-1">
            <span className="mr-1 text-xs text-muted">{tokens.length > 0 ? 'Points left' : 'No points left'}</span>
            {tokens.map((points) => (
              <span
                key={points}
                className="grid size-7 place-items-center rounded-full border border-print/40 bg-brass text-xs font-bold text-print"
              >
                {points}
              </span>
            ))}
          </p>
        </div>
      </div>
    </Sheet>
  );
}
