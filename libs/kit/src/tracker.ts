/** As in `moves.Bid.choose.face.from`. */
const DEEPEST_FUNCTION = 5;

const isPlain = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Knows which of an author's functions is running, so that a fault can be told in the author's own words. */
export class Tracker {
  /** The type of the action that was decided last. */
  move = '';
  /** It stays set if the function throws, or is stopped. */
  #running: string | null = null;

  /** A definition whose functions note their own paths. */
  tracked(given: unknown, path: readonly string[] = []): unknown {
    if (typeof given === 'function') {
      const name = path.join('.');
      return (...args: unknown[]) => {
        this.#running = name;
        const result: unknown = Reflect.apply(given, undefined, args);
        this.#running = null;
        return result;
      };
    }
    if (!isPlain(given) || path.length === DEEPEST_FUNCTION) return given;
    return Object.fromEntries(Object.entries(given).map(([key, part]) => [key, this.tracked(part, [...path, key])]));
  }

  nameOfFailed(part: string): string {
    const running = this.#running;
    this.#running = null;
    return running ?? (part === 'decide' ? `moves.${this.move}` : part);
  }
}
