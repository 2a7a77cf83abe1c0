/** How long a command waits on average, unless a burst comes first. */
const REST_MS = 5000;
const BURST_MS = 100;

/** Holds the players' commands back, so that play costs little between faults and is at its busiest as one strikes. */
export class Pace {
  readonly #waiting = new Set<() => void>();
  #burstEndsAt = 0;

  get waiting(): number {
    return this.#waiting.size;
  }

  async turn(): Promise<void> {
    if (performance.now() < this.#burstEndsAt) return;
    await new Promise<void>((resolve) => {
      const go = () => {
        clearTimeout(timer);
        this.#waiting.delete(go);
        resolve();
      };
      const timer = setTimeout(go, REST_MS * (0.5 + Math.random()));
      this.#waiting.add(go);
    });
  }

  /** Lets all that wait go at once, and those that follow within this time. */
  burst(ms = BURST_MS): void {
    this.#burstEndsAt = performance.now() + ms;
    for (const go of this.#waiting) go();
  }
}
