import { Dice } from './dice';

/** Seeded dice for a bot's play-outs and for sampling: a hundred times as quick as a match's, and of no use for secrets. */
export class QuickDice extends Dice {
  /** How many draws it has made. */
  draws = 0;
  #state: number;

  constructor(seed: number) {
    super();
    this.#state = seed | 0;
  }

  for(): Dice {
    return this;
  }

  /** A counter that goes through the finaliser of MurmurHash3. */
  protected below(bound: number): number {
    this.draws++;
    let word = (this.#state = (this.#state + 0x9e3779b9) | 0);
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return Math.floor((((word ^ (word >>> 16)) >>> 0) / 2 ** 32) * bound);
  }
}
