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
/** How soon the checkpoint passes events that the projection does not read. */
const IDLE_MS = 1000;
/** A crash of the database can undo the last steps, so the checkpoint is read again at least this often. */
const TRUST_POSITION_MS = 5000;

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
  #steppedAt = 0;

  constructor(
    { name, types, restMs = REST_MS }: Projection,
    private readonly stepper: Stepper,
    private readonly tail: Tail,
    logger: Logger,
    private readonly onApplied: (events: readonly StoredEvent[]) => void,
  ) {
    this.#restMs = restMs;
    const read = types && new Set(types);
    this.#loop = new Loop({ name: `Projection ${name}`, everyMs: IDLE_MS, logger, work: (stop) => this.#work(stop) });
    this.#stopListening = tail.on(null, (events) => {
      if (!read || events.some(({ type }) => read.has(type))) this.#wakeSoon();
    });
  }

  /** Takes the next step without a pause, because a query is waiting for it. */
  hurry(): void {
    this.#steppedAt = 0;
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
    if (this.#position >= this.tail.position && Date.now() < this.#steppedAt + TRUST_POSITION_MS) return false;
    this.#steppedAt = Date.now();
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
