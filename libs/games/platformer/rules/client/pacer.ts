import type { Key } from '../content/vocabulary';

/** A frame that comes later than this many ticks does not make up for the rest: the game was not on screen. */
export const MAX_TICKS_A_FRAME = 8;

/** Turns frames, which come at any rate, into ticks, which never outrun real time. */
export class Pacer {
  readonly #tickMs: number;
  #playedUntil: number | null = null;
  #held: readonly Key[] = [];
  /** Pressed since the last tick, so that a tap between two ticks is not lost. */
  #tapped: Key[] = [];

  constructor(tickMs: number) {
    this.#tickMs = tickMs;
  }

  /** The keys of each tick that has fallen due. */
  ticksDue(now: number, held: readonly Key[]): Key[][] {
    this.#tapped.push(...held.filter((key) => !this.#held.includes(key) && !this.#tapped.includes(key)));
    this.#held = [...held];
    this.#playedUntil = Math.max(this.#playedUntil ?? now, now - MAX_TICKS_A_FRAME * this.#tickMs);

    const count = Math.max(0, Math.floor((now - this.#playedUntil) / this.#tickMs));
    this.#playedUntil += count * this.#tickMs;
    return Array.from({ length: count }, () => [...new Set([...this.#tapped.splice(0), ...held])]);
  }

  /** Lets some time pass with no ticks. */
  holdBack(ms: number): void {
    if (this.#playedUntil !== null) this.#playedUntil += ms;
  }
}
