import { itemAt, type Dice, type Seat } from 'rollbook/engine';
import type { PlacedTile } from '../board/bag';
import type { ShelfieAction } from '../play/actions';
import { handsOf, take } from '../play/legal-actions';
import type { ShelfieView } from '../play/view';
import { arrangementOf, type Arrangement } from '../shelf/arrangement';
import { cellOf } from '../shelf/cell-set';
import { columnsWithRoom, roomIn } from '../shelf/shelf';
import { KINDS } from '../tiles';
import { appraiser } from './appraisal';

/** Tries every move on its own shelf, and plays one of those that it values most. */
export function bot(view: ShelfieView, dice: Dice, seat: Seat): ShelfieAction {
  const { shelf } = itemAt(view.players, seat);
  const before = arrangementOf(shelf);
  const appraise = appraiser(view, seat);
  const moves = distinctHands(handsOf(view, seat)).flatMap((hand) =>
    columnsWithRoom(shelf, hand.length).map((column) => {
      const after = withHand(before, hand, roomIn(shelf, column) - 1, column);
      return { hand, column, worth: appraise(after) };
    }),
  );
  const most = Math.max(...moves.map(({ worth }) => worth));
  const { hand, column } = dice.pick(moves.filter(({ worth }) => worth === most));
  return take(hand, column);
}

/** The same kinds in the same order make the same shelf, wherever on the board they come from. */
function distinctHands(hands: readonly PlacedTile[][]): PlacedTile[][] {
  return [...new Map(hands.map((hand) => [hand.map(({ tile }) => tile.kind).join(), hand])).values()];
}

function withHand(shelf: Arrangement, hand: readonly PlacedTile[], lowestRow: number, column: number): Arrangement {
  return shelf.map((cells, kind) =>
    hand.reduce(
      (grown, { tile }, order) => (tile.kind === KINDS[kind] ? grown | cellOf(lowestRow - order, column) : grown),
      cells,
    ),
  );
}
