import { Sheet } from 'rollbook/react';
import { neighbour, type Cell, type CrawlerView, type Direction } from '../rules';
import { layOutChart } from './chart-layout';

const PITCH = 52;
const HALF = 11;

function pointOf(place: Cell, side: Direction, distance: number): Cell {
  const { x, y } = neighbour({ x: 0, y: 0 }, side);
  return { x: place.x * PITCH + x * distance, y: place.y * PITCH + y * distance };
}

const pair = ({ x, y }: Cell) => `${x} ${y}`;

export function LevelMap({ view: { chart, room } }: { view: CrawlerView }) {
  const places = layOutChart(chart);
  const [xs, ys] = [[...places.values()].map(({ x }) => x), [...places.values()].map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 0.7, Math.min(...ys) - 0.7];
  const [width, height] = [(Math.max(...xs) + 0.7 - left) * PITCH, (Math.max(...ys) + 0.7 - top) * PITCH];
  const rooms = chart.flatMap((charted) => {
    const place = places.get(charted.number);
    return place ? [{ ...charted, place }] : [];
  });
  const words = rooms.map(
    ({ number, exits }) =>
      `Room ${number}${exits.map(({ side, to }) => `, ${side.toLowerCase()} ${to === null ? 'unexplored' : `to room ${to}`}`).join('')}.`,
  );
  return (
    <Sheet
      title={
        <>
          Level map <span className="font-sans text-xs text-muted">{`${chart.length} of ${room.level} explored`}</span>
        </>
      }
    >
      <svg
        role="img"
        aria-label={`Level ${room.level}. ${words.join(' ')}`}
        viewBox={`${left * PITCH} ${top * PITCH} ${width} ${height}`}
        style={{ maxWidth: width * 1.3 }}
        className="mx-auto max-h-96 w-full"
        textAnchor="middle"
        fontSize={11}
        fontWeight={600}
      >
        {rooms.flatMap(({ number, exits, place }) =>
          exits.map(({ side, to }) => {
            const other = to === null ? undefined : places.get(to);
            const start = pair(pointOf(place, side, HALF));
            // The far door is on the opposite side, which a negative distance reaches.
            const d = other
              ? `M${start}C${pair(pointOf(place, side, 30))} ${pair(pointOf(other, side, -30))} ${pair(pointOf(other, side, -HALF))}`
              : `M${start}L${pair(pointOf(place, side, 25))}`;
            return (
              <path
                key={`${number} ${side}`}
                d={d}
                strokeDasharray={other ? undefined : '3 2'}
                className="fill-none stroke-edge stroke-2"
              />
            );
          }),
        )}
        {rooms.map(({ number, place }) => (
          <g key={number} transform={`translate(${place.x * PITCH} ${place.y * PITCH})`}>
            <rect
              x={-HALF}
              y={-HALF}
              width={2 * HALF}
              height={2 * HALF}
              rx={4}
              className={number === room.number ? 'fill-accent' : 'fill-surface stroke-ink'}
            />
            <text y={4} className={number === room.number ? 'fill-on-accent' : 'fill-ink'}>
              {number}
            </text>
            {number === room.level && <path d="M0-23l6 9H-6Z" className="fill-good" />}
            {number === 1 && room.level > 1 && <path d="M0 23l6-9H-6Z" className="fill-edge" />}
          </g>
        ))}
      </svg>
      <p className="text-xs text-muted">The way on is the north door of room {room.level}.</p>
    </Sheet>
  );
}
