import type { Logger } from 'pino';
import type { StoredEvent } from '../log/stored-event';
import type { Tail } from '../log/tail';
import { Loop } from '../loop';
import { Wakeup } from '../wakeup';
import type { Projection } from './projection';
import type { Stepper } from './stepper';

/** The delay after new events, so that they are sent to players before projections use the processor. */
const AFTER_PLAYERS_MS = 5;
const REST_MS = 50;
/** The pause after a step grows with its events, so that a busy log is applied in fewer, larger steps. */
const REST_MS_AN_EVENT = 4;
const LONGEST_REST_MS = 200;
/** How soon a step that could not run, as while another node has the checkpoint, is tried again. */
const RETRY_MS = 1000;

/**
 * Keeps a projection's live tables up to date. Every worker node runs one, and the checkpoint's lock lets one in at a
 * time.
 */
export class Runner {
  readonly #loop: Loop;
  readonly #reader = new Wakeup();
  readonly #stopListening: () => void;
  readonly #restMs: number;
  #waking: NodeJS.Timeout | undefined;
  #position = 0;
  #needed: number;
  #hurried = false;

  constructor(
    readonly projection: Projection,
    private readonly stepper: Stepper,
    private readonly tail: Tail,
    logger: Logger,
    private readonly onApplied: (events: readonly StoredEvent[]) => void,
  ) {
    const { name, types, restMs = REST_MS } = projection;
    this.#restMs = restMs;
    this.#needed = tail.position;
    const read = types && new Set(types);
    this.#loop = new Loop({ name: `Projection ${name}`, everyMs: RETRY_MS, logger, work: (stop) => this.#work(stop) });
    this.#stopListening = tail.on(null, (events) => {
      const last = events.findLast(({ type }) => !read || read.has(type));
      if (!last) return;
      this.#needed = last.position;
      this.#wakeSoon();
    });
  }

  /** The projection reads none of the events that the tail has handed out after this position. */
  get needed(): number {
    return this.#needed;
  }

  checkpointIsAt(position: number): void {
    this.#position = position;
    if (position < this.#needed) this.#loop.wake();
  }

  /** Takes the next step without a pause, because a query is waiting for it. */
  hurry(): void {
    this.#hurried = true;
    this.#reader.notify();
    this.#loop.wake();
  }

  async stop(): Promise<void> {
    this.#stopListening();
    clearTimeout(this.#waking);
    await this.#loop.stop();
  }

  #wakeSoon(): void {
    this.#waking ??= setTimeout(() => {
      this.#waking = undefined;
      this.#loop.wake();
    }, AFTER_PLAYERS_MS);
  }

  async #work(signal: AbortSignal): Promise<boolean> {
    if (this.#position >= this.#needed && !this.#hurried) return false;
    this.#hurried = false;
    const stepped = await this.stepper.step(this.tail);
    if (stepped.ran) {
      this.#position = stepped.position;
      this.onApplied(stepped.events);
      if (stepped.more) return true;
    }
    const earned = stepped.ran ? Math.min(stepped.events.length * REST_MS_AN_EVENT, LONGEST_REST_MS) : 0;
    await this.#reader.wait(signal, Math.max(this.#restMs, earned));
    return false;
  }
}
