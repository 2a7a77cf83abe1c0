import { counted } from 'rollbook/engine';
import { classes, Scene, SideScroller, Spot, stateOf, type Picking } from 'rollbook/react';
import { FINAL_ROOM, type Passage } from '../rules';
import { layOutRooms } from './room-layout';

const PITCH = { x: 46, y: 52 };
const SIDE = 30;

interface Room {
  readonly number: number;
  readonly name: string;
  readonly visited: boolean;
  readonly enemies?: number | null;
  readonly items?: number | null;
}

/** The part of a run's view that is drawn. */
interface Mapped {
  readonly room: { readonly number: number };
  readonly rooms: readonly Room[];
  readonly passages: readonly Passage[];
}

function labelOf(number: number, room: Room | undefined, here: boolean): string {
  const notes = [
    here && 'you are here',
    number === FINAL_ROOM && 'the way out',
    !room?.visited && 'unvisited',
    room?.enemies && counted(room.enemies, 'enemy', 'enemies'),
    room?.items && counted(room.items, 'item'),
  ];
  return [`Room ${number}`, room?.name, ...notes].filter(Boolean).join(', ');
}

/** The explored rooms and their passages. Hidden passages, for a viewer who sees them, are dotted. */
export function DungeonMap({ run, ...picking }: { run: Mapped } & Picking<number>) {
  const points = new Map(
    [...layOutRooms(run.passages)].map(([room, { column, depth }]) => [
      room,
      { x: (column + 0.5) * PITCH.x, y: (depth + 0.5) * PITCH.y },
    ]),
  );
  const width = Math.max(...[...points.values()].map(({ x }) => x)) + PITCH.x / 2;
  const height = Math.max(...[...points.values()].map(({ y }) => y)) + PITCH.y / 2;
  return (
    <SideScroller label="The explored rooms, scrolled" className="grid min-h-48 content-center bg-sunken p-2">
      <Scene
        label="Explored rooms"
        viewBox={`0 0 ${width} ${height}`}
        className="mx-auto w-full"
        style={{ maxWidth: width, minWidth: width * 0.75 }}
      >
        {run.passages.map(({ low, high, hidden }) => {
          const [from, to] = [points.get(low), points.get(high)];
          if (!from || !to) return null;
          const bend = from.y === to.y ? from.y + PITCH.y * 0.6 : (from.y + to.y) / 2;
          return (
            <path
              key={`${low} ${high}`}
              d={`M${from.x} ${from.y}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.y}`}
              strokeDasharray={hidden ? '2 4' : undefined}
              className={classes('fill-none', hidden ? 'stroke-edge/60' : 'stroke-edge stroke-2')}
            />
          );
        })}
        {[...points].map(([number, { x, y }]) => {
          const room = run.rooms.find((known) => known.number === number);
          const here = number === run.room.number;
          return (
            <Spot
              key={number}
              label={labelOf(number, room, here)}
              state={stateOf(picking, number)}
              transform={`translate(${x} ${y})`}
            >
              <RoomArt number={number} room={room} here={here} />
            </Spot>
          );
        })}
      </Scene>
    </SideScroller>
  );
}

function RoomArt({ number, room, here }: { number: number; room: Room | undefined; here: boolean }) {
  const square = (side: number) => ({ x: -side / 2, y: -side / 2, width: side, height: side, rx: here ? side / 2 : 5 });
  return (
    <>
      <rect
        {...square(SIDE)}
        strokeWidth={1.5}
        strokeDasharray={room?.visited ? undefined : '3 3'}
        className={
          here ? 'fill-accent stroke-accent' : room?.visited ? 'fill-surface stroke-ink' : 'fill-sunken stroke-edge'
        }
      />
      <rect {...square(SIDE + 8)} className="halo" />
      <text
        y={4.5}
        textAnchor="middle"
        fontSize={13}
        fontWeight={600}
        className={here ? 'fill-on-accent' : room?.visited ? 'fill-ink' : 'fill-muted'}
      >
        {number}
      </text>
      {Boolean(room?.enemies) && <path d="M15-22l6 11H9Z" className="fill-margin stroke-surface" />}
      {Boolean(room?.items) && <path d="M15 9l6 6-6 6-6-6Z" className="fill-brass stroke-print" />}
      {number === FINAL_ROOM && <path d="M-15-6v-19l13 5-13 5" strokeWidth={1.5} className="fill-good stroke-good" />}
    </>
  );
}
