import { wordsOf } from 'rollbook/engine';
import { Scene, Spot, stateOf, type Picking } from 'rollbook/react';
import type { MouseEvent, ReactNode } from 'react';
import { GLYPHS, type Cell, type DoorKind, type Room } from '../rules';
import { SIDE, SPRITES } from './sprites';

const DOORS: Record<DoorKind, string> = {
  SAME_LEVEL: 'Door',
  NEXT_LEVEL: 'Stairs to the next level',
  LEVEL_BEFORE: 'Stairs to the level before',
};

interface Figure {
  readonly key: string;
  readonly at: Cell;
  readonly sprite: keyof typeof SPRITES;
  readonly label: string;
  /** The share of its hit points that it has left. */
  readonly health?: number;
}

export const sameCell = (one: Cell, other: Cell) => one.x === other.x && one.y === other.y;

function figuresIn({ doors, chests, vendors, monsters }: Room, player: Cell): Figure[] {
  return [
    ...doors.map(({ side, at, kind }) => ({ key: side, at, sprite: kind, label: DOORS[kind] })),
    ...chests.map(({ id, at }): Figure => ({ key: `chest ${id}`, at, sprite: 'CHEST', label: 'Chest' })),
    ...vendors.map(({ id, at }): Figure => ({ key: `vendor ${id}`, at, sprite: 'VENDOR', label: 'Vendor' })),
    ...monsters.map(({ id, at, kind, hp, maxHp }) => ({
      key: `monster ${id}`,
      at,
      sprite: kind,
      label: `${wordsOf(kind)}, ${hp} of ${maxHp} HP`,
      health: hp / maxHp,
    })),
    { key: 'player', at: player, sprite: 'PLAYER', label: 'The player' },
  ];
}

function pathOf(rows: readonly string[], isDrawn: (glyph: string, x: number, y: number) => boolean, height = SIDE) {
  const square = (x: number, y: number) => `M${x * SIDE} ${(y + 1) * SIDE - height}h${SIDE}v${height}h-${SIDE}Z`;
  return rows.flatMap((row, y) => Array.from(row, (glyph, x) => (isDrawn(glyph, x, y) ? square(x, y) : ''))).join('');
}

interface RoomProps extends Picking<Cell> {
  room: Room;
  player: Cell;
  /**
   * A click anywhere in the room; `again` is for the later ones of a quick series. Hundreds of cells are too many to be
   * buttons, so the keyboard needs another way.
   */
  onCell?: (cell: Cell, again: boolean) => void;
  /** Drawn over the room, in its units. */
  children?: ReactNode;
}

function cellUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Cell {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return { x: Math.floor(x / SIDE), y: Math.floor(y / SIDE) };
}

/** `room` may be a frame of the monsters' turn. Figures glide from cell to cell. */
export function CrawlerRoom({ room, player, onCell, children, ...picking }: RoomProps) {
  const { rows } = room;
  const figures = figuresIn(room, player);
  const { marked = [], selected = [], clickable = [] } = picking;
  const spots = new Map(
    [...figures.map(({ at }) => at), ...marked, ...selected, ...clickable].map((at) => [`${at.x} ${at.y}`, at]),
  );
  const isWall = (x: number, y: number) => (rows[y]?.[x] ?? GLYPHS.wall) === GLYPHS.wall;
  return (
    <Scene
      label={`Room ${room.number} of level ${room.level}`}
      viewBox={`0 0 ${(rows[0]?.length ?? 1) * SIDE} ${rows.length * SIDE}`}
      className="aspect-square w-full rounded-lg bg-[#2c3038] [--halo:#c22a1d]"
      onClick={onCell && ((event) => onCell(cellUnder(event), event.detail > 1))}
    >
      <path d={pathOf(rows, (_, x, y) => !isWall(x, y))} fill="#d9d2bd" />
      <path d={pathOf(rows, (_, x, y) => !isWall(x, y) && (x + y) % 2 === 0)} fill="#d0c8b1" />
      <path d={pathOf(rows, (_, x, y) => isWall(x, y) && !isWall(x, y + 1), SIDE / 3)} fill="#5d6370" />
      <g
        key={`${room.level} ${room.number}`}
        fill="none"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="stroke-print"
      >
        {figures.map(({ key, at, sprite, health = 1 }) => (
          <g
            key={key}
            className="transition-transform duration-100"
            style={{ transform: `translate(${at.x * SIDE}px, ${at.y * SIDE}px)` }}
          >
            {SPRITES[sprite]}
            {health < 1 && (
              <>
                <path d="M2-2h16" strokeWidth={3.5} />
                <path d={`M2-2h${16 * Math.max(health, 0)}`} strokeWidth={2} stroke="#ff6b5c" />
              </>
            )}
          </g>
        ))}
      </g>
      {[...spots].map(([key, at]) => (
        <Spot
          key={key}
          label={`${figures.findLast((figure) => sameCell(figure.at, at))?.label ?? 'Floor'}, at ${at.x}, ${at.y}`}
          state={stateOf(picking, at, sameCell)}
          transform={`translate(${at.x * SIDE} ${at.y * SIDE})`}
        >
          <rect x={-1} y={-1} width={SIDE + 2} height={SIDE + 2} rx={4} className="halo" />
        </Spot>
      ))}
      {children}
    </Scene>
  );
}
