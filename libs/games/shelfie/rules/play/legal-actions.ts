import { itemAt, type Seat } from 'rollbook/engine';
import type { PlacedTile } from '../board/bag';
import { selectionsOf, tilesAt } from '../board/selection';
import { columnsWithRoom } from '../shelf/shelf';
import type { ShelfieAction } from './actions';
import type { ShelfieView } from './view';

/** Every move. Orders of dropping that differ only by swapping tiles of one kind are listed once. */
export function legalActions(view: ShelfieView, seat: Seat): ShelfieAction[] {
  const { shelf } = itemAt(view.players, seat);
  return handsOf(view, seat).flatMap((hand) => columnsWithRoom(shelf, hand.length).map((column) => take(hand, column)));
}

/** What the seat can pick up: each selection, in each order of dropping. */
export function handsOf({ board, players }: ShelfieView, seat: Seat): PlacedTile[][] {
  return selectionsOf(board, itemAt(players, seat).shelf).flatMap((cells) => ordersOf(tilesAt(board, cells)));
}

export function take(hand: readonly PlacedTile[], column: number): ShelfieAction {
  return { type: 'TakeTiles', tiles: hand.map(({ cell }) => cell), column };
}

function ordersOf(tiles: readonly PlacedTile[]): PlacedTile[][] {
  if (tiles.length === 0) return [[]];
  return tiles.flatMap((first, index) => {
    const kindWasTried = tiles.slice(0, index).some(({ tile }) => tile.kind === first.tile.kind);
    return kindWasTried ? [] : ordersOf(tiles.toSpliced(index, 1)).map((rest) => [first, ...rest]);
  });
}
