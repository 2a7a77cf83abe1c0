import { range } from 'rollbook/engine';
import { Scene, Spot, stateOf, type Picking } from 'rollbook/react';
import { memo } from 'react';
import { CELL, cellOf, type Cell, type Facing, type World } from '../rules';
import { SIDE, SPRITES } from './sprites';

/** In hundredths of a cell, like the hero's place. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface StageProps extends Picking<Cell> {
  world: World;
  /** Shows only so many columns, and follows the hero. */
  columns?: number;
  /** The way by which the hero came. */
  trail?: readonly Point[];
}

const SCALE = SIDE / CELL;
const sameCell = (one: Cell, other: Cell) => one.row === other.row && one.column === other.column;

/** The hero and the enemies are drawn between cells, so a client can draw every tick. */
export function PlatformerStage({ world: { hero, level }, columns = level.width, trail = [], ...picking }: StageProps) {
  const left = Math.max(0, Math.min(hero.x / CELL - columns / 2, level.width - columns));
  const { column, row } = cellOf(hero);
  const { marked = [], selected = [], clickable = [] } = picking;
  const spots = new Map([...marked, ...selected, ...clickable].map((cell) => [`${cell.column} ${cell.row}`, cell]));
  return (
    <Scene
      label={`Level ${level.number}, with the hero in column ${column}, row ${row}`}
      viewBox={`${left * SIDE} ${-SIDE} ${columns * SIDE} ${(level.height + 1) * SIDE}`}
      className="w-full rounded-lg bg-linear-to-b from-[#10182b] to-[#27406b] [--halo:var(--color-chalk)]"
    >
      <Backdrop width={level.width} height={level.height} />
      {[{ column: 0, row: level.height - 1, length: level.width }, ...level.platforms].map((ground, index) => (
        <g key={index} transform={`translate(${ground.column * SIDE} ${ground.row * SIDE})`}>
          <rect width={ground.length * SIDE} height={index === 0 ? SIDE : SIDE * 0.7} rx={1.5} fill="#7a5a40" />
          <rect width={ground.length * SIDE} height={2.6} rx={1.3} fill="#86c96b" />
        </g>
      ))}
      {level.doors.map((door) => (
        <Sprite key={door.to} name={door.to > level.number ? 'DOOR_FORWARD' : 'DOOR_BACK'} {...door} />
      ))}
      {[...level.pickups, ...level.traps].map((thing, index) => (
        <Sprite key={index} name={thing.kind} {...thing} />
      ))}
      {level.bullets.map((bullet, index) => (
        <Sprite key={index} name="BULLET" {...bullet} />
      ))}
      {level.enemies.map((enemy, index) => (
        <Sprite key={index} name={enemy.kind} column={enemy.x / CELL} {...enemy} />
      ))}
      <polyline
        points={trail.map(({ x, y }) => `${x * SCALE + SIDE / 2},${y * SCALE + SIDE / 2}`).join(' ')}
        strokeDasharray="0.1 3"
        strokeLinecap="round"
        strokeWidth={1.4}
        className="fill-none stroke-chalk"
      />
      <g opacity={hero.hp > 0 && hero.invulnerableTicks > 0 ? 0.65 : 1}>
        <Sprite
          name={hero.hp > 0 ? 'HERO' : 'FALLEN_HERO'}
          column={hero.x / CELL}
          row={Math.max(hero.y / CELL, 0)}
          facing={hero.facing}
        />
      </g>
      {[...spots].map(([key, cell]) => (
        <Spot key={key} label={`Column ${cell.column}, row ${cell.row}`} state={stateOf(picking, cell, sameCell)}>
          <rect x={cell.column * SIDE} y={cell.row * SIDE} width={SIDE} height={SIDE} className="halo" />
        </Spot>
      ))}
    </Scene>
  );
}

function Sprite({ name, column, row, facing }: Cell & { name: keyof typeof SPRITES; facing?: Facing }) {
  const mirror = facing === 'LEFT' ? ` matrix(-1 0 0 1 ${SIDE} 0)` : '';
  return <g transform={`translate(${column * SIDE} ${row * SIDE})${mirror}`}>{SPRITES[name]}</g>;
}

const Backdrop = memo(function Backdrop({ width, height }: { width: number; height: number }) {
  const ridge = (rise: number, phase: number) =>
    range(width + 1).map(
      (x) => `${x * SIDE} ${(height - rise - 1.8 * Math.sin(x / 6 + phase) - Math.sin(x / 2.7)) * SIDE}`,
    );
  return [8, 4.5].map((rise, layer) => (
    <path
      key={rise}
      d={`M0 ${height * SIDE}L${ridge(rise, 2 * layer).join('L')}V${height * SIDE}Z`}
      fill="#10182b"
      opacity={0.3}
    />
  ));
});
