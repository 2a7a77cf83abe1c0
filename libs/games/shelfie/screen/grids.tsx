import { range, wordsOf } from 'rollbook/engine';
import { Scene, Spot, stateOf, type Picking } from 'rollbook/react';
import { BOARD_SIZE, isInPlay, kindOfLetter, roomIn, sameCell, SHELF_COLUMNS, SHELF_ROWS } from '../rules';
import type { Board, Cell, Shelf } from '../rules';
import { TILE, TileArt } from './tile-art';

const GAP = 5;
const PITCH = TILE + GAP;

const placeOf = ({ row, column }: Cell) => `translate(${GAP + column * PITCH} ${GAP + row * PITCH})`;
const boxOf = (rows: number, columns: number) => `0 0 ${columns * PITCH + GAP} ${rows * PITCH + GAP}`;
const cellsOf = (rows: number, columns: number) =>
  range(rows).flatMap((row) => range(columns).map((column) => ({ row, column })));

const BOARD_CELLS = cellsOf(BOARD_SIZE, BOARD_SIZE);
const SHELF_CELLS = cellsOf(SHELF_ROWS, SHELF_COLUMNS);

/** Selected tiles are numbered, since they drop into the shelf in that order. */
export function ShelfieBoard({ board, seats, ...picking }: { board: Board; seats: number } & Picking<Cell>) {
  return (
    <Scene
      label="Board"
      viewBox={boxOf(BOARD_SIZE, BOARD_SIZE)}
      className="w-full rounded-lg bg-baize p-2 [--halo:var(--color-chalk)]"
    >
      {BOARD_CELLS.filter((cell) => isInPlay(cell, seats)).map((cell) => {
        const { row, column } = cell;
        const tile = board[row]?.[column];
        const order = 1 + (picking.selected?.findIndex((other) => sameCell(cell, other)) ?? -1);
        return (
          <Spot
            key={`${row} ${column}`}
            label={`${tile ? wordsOf(tile.kind) : 'Empty'}, row ${row + 1}, column ${column + 1}${order > 0 ? `, number ${order}` : ''}`}
            state={stateOf(picking, cell, sameCell)}
            transform={placeOf(cell)}
          >
            {tile ? <TileArt {...tile} /> : <rect width={TILE} height={TILE} rx={6} className="fill-print/35" />}
            <rect x={-1} y={-1} width={TILE + 2} height={TILE + 2} rx={7} className="halo" />
            {order > 0 && (
              <g transform={`translate(${TILE - 7} 7)`}>
                <circle r={8} className="fill-print stroke-chalk" />
                <text y={4} textAnchor="middle" fontSize={11} fontWeight={700} className="fill-chalk">
                  {order}
                </text>
              </g>
            )}
          </Spot>
        );
      })}
    </Scene>
  );
}

interface ShelfProps {
  label: string;
  shelf: Shelf;
  /** A personal goal, drawn faintly where its tiles are still wanted. */
  pattern?: readonly string[];
  marked?: readonly Cell[];
  columns?: Picking<number>;
}

export function ShelfieShelf({ label, shelf, pattern, marked = [], columns = {} }: ShelfProps) {
  const contents = (column: number) => shelf.flatMap((row) => row[column]?.kind.toLowerCase() ?? []).reverse();
  return (
    <Scene
      label={label}
      viewBox={boxOf(SHELF_ROWS, SHELF_COLUMNS)}
      className="w-full max-w-56 rounded-md bg-wood p-1 [--halo:var(--color-chalk)]"
    >
      {SHELF_CELLS.map((cell) => {
        const tile = shelf[cell.row]?.[cell.column];
        const wanted = kindOfLetter(pattern?.[cell.row]?.[cell.column] ?? '.');
        return (
          <g key={`${cell.row} ${cell.column}`} transform={placeOf(cell)}>
            <rect width={TILE} height={TILE} rx={3} className="fill-wood-dark" />
            {tile && <TileArt {...tile} />}
            {wanted && !tile && (
              <g opacity={0.45} transform="translate(7 7) scale(0.65)">
                <TileArt kind={wanted} />
              </g>
            )}
            {wanted && tile?.kind === wanted && (
              <path
                d="M34-2l2.5 5.5 6 .5-4.5 4 1.5 6-5.5-3-5.5 3 1.5-6-4.5-4 6-.5Z"
                className="fill-brass stroke-print"
              />
            )}
            {marked.some((other) => sameCell(cell, other)) && (
              <rect
                x={-1}
                y={-1}
                width={TILE + 2}
                height={TILE + 2}
                rx={7}
                strokeWidth={4}
                className="fill-none stroke-chalk"
              />
            )}
          </g>
        );
      })}
      {range(SHELF_COLUMNS).map((column) => (
        <Spot
          key={column}
          label={`Column ${column + 1}: ${[...contents(column), `room for ${roomIn(shelf, column)}`].join(', ')}`}
          state={stateOf(columns, column)}
          transform={placeOf({ row: 0, column })}
        >
          <rect x={-1} y={-1} width={TILE + 2} height={SHELF_ROWS * PITCH - GAP + 2} rx={5} className="halo" />
        </Spot>
      ))}
    </Scene>
  );
}

/** A shelf in text, as the example of a goal. */
export function ShelfPattern({ rows }: { rows: readonly string[] }) {
  return (
    <svg
      aria-hidden
      viewBox={boxOf(SHELF_ROWS, SHELF_COLUMNS)}
      className="w-18 shrink-0 self-start rounded-sm bg-wood-dark"
    >
      {SHELF_CELLS.map((cell) => {
        const kind = kindOfLetter(rows[cell.row]?.[cell.column] ?? '.');
        return (
          <g key={`${cell.row} ${cell.column}`} transform={placeOf(cell)}>
            {kind ? <TileArt kind={kind} /> : <rect width={TILE} height={TILE} className="fill-wood/40" />}
          </g>
        );
      })}
    </svg>
  );
}
