import { itemAt, type Dice } from 'rollbook/engine';
import { sameCell, type Cell } from '../world/grid';
import { cellsAbove, type Platform } from '../world/level';

export interface Spot {
  readonly cell: Cell;
  /** What the cell is above. */
  readonly ground: Platform;
}

/** Hands out the cells above the ground, each once. */
export class FreeGround {
  readonly #spots: readonly Spot[];
  readonly #taken: boolean[];

  constructor(grounds: readonly Platform[], taken: readonly Cell[]) {
    this.#spots = grounds.flatMap((ground) => cellsAbove(ground).map((cell) => ({ cell, ground })));
    this.#taken = this.#spots.map(({ cell }) => taken.some((other) => sameCell(cell, other)));
  }

  /** A random spot or, where that is taken, the next free one in order. */
  take(dice: Dice): Spot {
    const chosen = dice.between(0, this.#spots.length - 1);
    const next = this.#taken.indexOf(false, chosen);
    const index = next < 0 ? this.#taken.indexOf(false) : next;
    if (index < 0) throw new RangeError('The level has no free ground left.');
    this.#taken[index] = true;
    return itemAt(this.#spots, index);
  }
}
