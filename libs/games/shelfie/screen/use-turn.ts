import { range } from 'rollbook/engine';
import { useState } from 'react';
import { checkSelection, columnsWithRoom, dropTiles, roomIn, sameCell, selectableCells, tilesAt } from '../rules';
import type { Cell, PlayerView, Shelf, ShelfieView } from '../rules';

interface Choice {
  readonly turn: number;
  /** In the order of dropping. */
  readonly cells: readonly Cell[];
  readonly column?: number;
}

/** The top so many tiles of a column. */
export function topOf(shelf: Shelf, column: number, count: number): Cell[] {
  return range(count).map((depth) => ({ row: roomIn(shelf, column) + depth, column }));
}

export type Turn = ReturnType<typeof useTurn>;

/** The tiles and the column that the player has chosen so far, with the shelf as it would then be. */
export function useTurn({ board, turn }: ShelfieView, { shelf }: PlayerView) {
  const [made, setChoice] = useState<Choice>();
  const choice = made?.turn === turn ? made : { turn, cells: [] };
  const { cells } = choice;
  const tiles = tilesAt(board, cells);
  const columns = cells.length > 0 ? columnsWithRoom(shelf, cells.length) : [];
  const column = columns.find((each) => each === choice.column);
  const falling = tiles.map(({ tile }) => tile);
  const without = (cell: Cell) => cells.filter((other) => !sameCell(cell, other));

  return {
    cells,
    tiles,
    takeable: selectableCells(board, shelf, cells),
    columns,
    column,
    preview: column === undefined ? shelf : dropTiles(shelf, column, falling),
    toggle: (cell: Cell) => {
      const next = cells.some((other) => sameCell(cell, other)) ? without(cell) : [...cells, cell];
      // Putting the middle of three back leaves a gap.
      setChoice({ ...choice, cells: checkSelection(board, shelf, next) ? [] : next });
    },
    dropFirst: (cell: Cell) => setChoice({ ...choice, cells: [cell, ...without(cell)] }),
    chooseColumn: (chosen: number) => setChoice({ ...choice, column: chosen }),
  };
}
