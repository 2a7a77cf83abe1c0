import { sameCell, type Board, type Cell, type ShelfieView } from '../rules';

function filledCells(grid: Board = []): Cell[] {
  return grid.flatMap((tiles, row) => tiles.flatMap((tile, column) => (tile ? [{ row, column }] : [])));
}

function filledOnlyIn(grid: Board, other: Board | undefined): Cell[] {
  const others = filledCells(other);
  return filledCells(grid).filter((cell) => !others.some((each) => sameCell(cell, each)));
}

/** What a replay highlights: where tiles have left the board, and where they have landed. */
export function marksOf(before: ShelfieView, view: ShelfieView) {
  return {
    marked: filledOnlyIn(before.board, view.board),
    markedOnShelves: view.players.map(({ seat, shelf }) => filledOnlyIn(shelf, before.players[seat]?.shelf)),
  };
}
