/** How many of something each key holds at once. */
export class Quota {
  readonly #held = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** The way to give it back, or null when the key has its fill. */
  take(key = ''): (() => void) | null {
    const held = this.#held.get(key) ?? 0;
    if (held >= this.most) return null;
    this.#held.set(key, held + 1);
    return () => {
      const left = (this.#held.get(key) ?? 1) - 1;
      if (left === 0) this.#held.delete(key);
      else this.#held.set(key, left);
    };
  }
}
