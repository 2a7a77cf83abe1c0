import { enemiesOf, holdingAt, MAX_ATTACKERS, type Board, type ConquestAction } from '@rollbook/conquest';
import type { ConquestView } from '@rollbook/conquest';
import { itemAt, type Seat } from 'rollbook/engine';

const ATTACKS_IN_A_TURN = 3;

export interface Move {
  readonly seat: Seat;
  readonly action: ConquestAction;
}

/**
 * Plays both seats of a Conquest match, at almost no cost to the load: each turn reinforces one side of a border,
 * attacks across it three times and passes. Nothing is ever captured, so the match lasts as long as it is needed.
 */
export class Skirmish {
  #attacks = 0;

  next({ board, players, currentSeat }: ConquestView): Move {
    const seat = currentSeat ?? players.findIndex(({ status }) => status === 'PLACING');
    const [own, other] = frontOf(board, seat);
    const { reserve } = itemAt(players, seat);
    if (reserve > 0) return { seat, action: { type: 'Reinforce', territory: own.territory, units: reserve } };
    if (currentSeat === null) return { seat, action: { type: 'FinishPlacing' } };
    if (this.#attacks++ < ATTACKS_IN_A_TURN && Math.min(own.units, other.units) >= MAX_ATTACKERS) {
      return { seat, action: { type: 'Attack', from: own.territory, to: other.territory, units: MAX_ATTACKERS } };
    }
    this.#attacks = 0;
    return { seat, action: { type: 'Pass' } };
  }
}

/** The two sides of the board's first border, the seat's own first. */
function frontOf(board: Board, seat: Seat): [Board[number], Board[number]] {
  for (const { territory, owner } of board) {
    const [enemy] = enemiesOf(board, territory);
    if (enemy) return owner === seat ? [holdingAt(board, territory), enemy] : [enemy, holdingAt(board, territory)];
  }
  throw new Error('One seat holds the whole board.');
}
