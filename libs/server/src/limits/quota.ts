/** How many of something each key holds at once. */
export class Quota {
  readonly #held = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Returns a function that releases them, and may be called twice. Null if the key would go over its quota. */
  take(key = '', count = 1): (() => void) | null {
    const held = this.#held.get(key) ?? 0;
    if (held + count > this.most) return null;
    this.#held.set(key, held + count);
    let owed = count;
    return () => {
      const left = (this.#held.get(key) ?? 0) - owed;
      owed = 0;
      if (left === 0) this.#held.delete(key);
      else this.#held.set(key, left);
    };
  }
}
