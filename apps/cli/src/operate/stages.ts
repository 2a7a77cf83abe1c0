import { progressBar, type Progress } from '../output';

const STEPS = 1000;

/** One bar at a time, for work in stages whose sizes are learnt on the way. */
export class Stages {
  #current: { label: string; bar: Progress } | undefined;

  show(label: string, share: number): void {
    if (this.#current?.label !== label) this.clear();
    this.#current ??= { label, bar: progressBar(label, STEPS) };
    this.#current.bar.update(Math.floor(share * STEPS));
  }

  clear(): void {
    this.#current?.bar.stop();
    this.#current = undefined;
  }
}
