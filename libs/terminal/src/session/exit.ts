import { setTimeout } from 'node:timers/promises';

const LONGEST_GOODBYE_MS = 1500;

/** Quitting, which first gives unsent play a moment to reach the server. Asking twice does not wait. */
export class Exit {
  readonly chores = new Set<() => Promise<unknown>>();
  readonly done: Promise<void>;
  #finish: () => void = () => undefined;
  #asked = false;

  constructor() {
    this.done = new Promise((resolve) => (this.#finish = resolve));
  }

  ask(): void {
    const chores = this.#asked ? [] : [...this.chores].map((chore) => chore());
    this.#asked = true;
    void Promise.race([Promise.allSettled(chores), setTimeout(LONGEST_GOODBYE_MS, null, { ref: false })]).then(
      this.#finish,
    );
  }
}
