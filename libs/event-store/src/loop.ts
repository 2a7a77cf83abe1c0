import type { Logger } from 'pino';
import { isTransient } from './database/errors';
import { Wakeup } from './wakeup';

export interface LoopPlan {
  readonly name: string;
  /** How long to sleep when nothing wakes the loop. */
  readonly everyMs: number;
  readonly logger: Logger;
  /** Returns true to run again at once. */
  work(signal: AbortSignal): Promise<unknown>;
}

const REST_AFTER_FAILURE_MS = 250;

/** Background work that outlives any failure, and ends only when it is stopped. */
export class Loop {
  readonly #wakeup = new Wakeup();
  readonly #stopping = new AbortController();
  readonly #ended: Promise<void>;

  constructor(plan: LoopPlan) {
    this.#ended = this.#run(plan);
  }

  wake(): void {
    this.#wakeup.notify();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#ended;
  }

  async #run(plan: LoopPlan): Promise<void> {
    const { signal } = this.#stopping;
    // The owner's constructor must finish before the first round uses its fields.
    await Promise.resolve();
    let failing = false;
    while (!signal.aborted) {
      try {
        const again = await plan.work(signal);
        if (failing) plan.logger.info(`${plan.name} works again`);
        failing = false;
        if (again !== true) await this.#wakeup.wait(signal, plan.everyMs);
      } catch (error) {
        // An outage is logged once, and not for each retry.
        if (!failing) plan.logger[isTransient(error) ? 'warn' : 'error']({ err: error }, `${plan.name} failed`);
        failing = true;
        await new Wakeup().wait(signal, REST_AFTER_FAILURE_MS);
      }
    }
  }
}
