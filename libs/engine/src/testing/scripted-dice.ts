import { Dice } from '../dice/dice';
import { publicDice } from '../dice/seeded-dice';

/** Dice whose open rolls follow a script. Every other draw is seeded, and so the same in each run. */
export class ScriptedDice extends Dice {
  readonly #faces: number[];
  readonly #rest: Dice;

  constructor(faces: readonly number[], seed = 'scripted') {
    super();
    this.#faces = [...faces];
    this.#rest = publicDice(seed);
  }

  /** The faces that have not been rolled. */
  get unrolled(): readonly number[] {
    return this.#faces;
  }

  override roll(sides: number): number {
    const face = this.#faces.shift();
    if (face === undefined) throw new Error('The rules rolled more dice than the script has.');
    if (face < 1 || face > sides) throw new Error(`The script has a ${face} for a die of ${sides} sides.`);
    return face;
  }

  for(...key: readonly (string | number)[]): Dice {
    return this.#rest.for(...key);
  }

  protected below(bound: number): number {
    return this.#rest.between(0, bound - 1);
  }
}
