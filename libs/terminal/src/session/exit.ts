import { setTimeout } from 'node:timers/promises';

const LONGEST_WAIT_MS = 1500;

/** Quits once the tasks, such as sending the last moves, are done or overdue. Asking twice quits at once. */
export class Exit {
  readonly tasks = new Set<() => Promise<unknown>>();
  readonly done: Promise<void>;
  #finish: () => void = () => undefined;
  #asked = false;

  constructor() {
    this.done = new Promise((resolve) => (this.#finish = resolve));
  }

  ask(): void {
    const tasks = this.#asked ? [] : [...this.tasks].map((task) => task());
    this.#asked = true;
    void Promise.race([Promise.allSettled(tasks), setTimeout(LONGEST_WAIT_MS, null, { ref: false })]).then(
      this.#finish,
    );
  }
}
