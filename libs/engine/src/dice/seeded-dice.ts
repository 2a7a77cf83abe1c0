import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Dice } from './dice';

export type Seed = Uint8Array;
export type Roll = readonly [sides: number, face: number];
type Path = readonly (string | number)[];

const WORD_BYTES = 4;
const WORDS = 2 ** 32;

/** Reads 32-bit words from HMAC-SHA-256(seed, JSON of [...path, block]) for block 0, 1, 2 and so on. */
export class SeededDice extends Dice {
  readonly rolls: Roll[] = [];
  readonly #seed: Seed;
  readonly #path: Path;
  #block: DataView | undefined;
  #blocksUsed = 0;
  #offset = 0;
  #branched = false;

  constructor(seed: Seed, path: Path) {
    super();
    this.#seed = seed;
    this.#path = path;
  }

  /** Whether anything was drawn from them, or other dice were made of them. */
  get used(): boolean {
    return this.#blocksUsed > 0 || this.#branched;
  }

  for(...key: Path): Dice {
    this.#branched = true;
    // A command's path is dropped, so that the world does not depend on when a part of it is first entered.
    const parent = this.#path[0] === 'command' ? ['world'] : this.#path;
    return new SeededDice(this.#seed, [...parent, ...key]);
  }

  override roll(sides: number): number {
    const face = super.roll(sides);
    this.rolls.push([sides, face]);
    return face;
  }

  protected below(bound: number): number {
    // Words past the last whole multiple of the bound would favour low numbers. At least half of all words pass.
    const fairLimit = WORDS - (WORDS % bound);
    let word = this.#nextWord();
    while (word >= fairLimit) word = this.#nextWord();
    return word % bound;
  }

  #nextWord(): number {
    if (!this.#block || this.#offset === this.#block.byteLength) {
      const bytes = hmac(sha256, this.#seed, utf8ToBytes(JSON.stringify([...this.#path, this.#blocksUsed++])));
      this.#block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      this.#offset = 0;
    }
    this.#offset += WORD_BYTES;
    return this.#block.getUint32(this.#offset - WORD_BYTES);
  }
}

/** The dice of the command that is decided at this version of a match. */
export function commandDice(seed: Seed, version: number): SeededDice {
  return new SeededDice(seed, ['command', version]);
}

const PUBLIC_SEED = new Uint8Array(32);

/** Dice that anyone can compute, for bots, hints and tests. They say nothing about a match's own dice. */
export function publicDice(...key: Path): Dice {
  return new SeededDice(PUBLIC_SEED, ['public', ...key]);
}
