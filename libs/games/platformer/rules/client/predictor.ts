import { TUNING } from '../content/tuning';
import type { Key } from '../content/vocabulary';
import { keysByTick, type Input } from '../physics/inputs';
import { batchOf, type Batch } from '../run/batch';
import { LONGEST_BATCH, msOf } from '../run/clock';
import { viewSchema, type PlatformerView } from '../run/view';
import type { Happening } from '../world/world';
import { Outbox } from './outbox';
import { MAX_TICKS_A_FRAME, Pacer } from './pacer';
import { extended, predictionFrom, rebased, type Prediction, type Unsaved } from './prediction';

/** PAUSED waits for a key. WAITING is for the server: at a door, at death, or when it has long been silent. */
export type PredictorStatus = 'PLAYING' | 'PAUSED' | 'WAITING' | 'OVER';

const IDLE_TICKS_TO_PAUSE = 4 * TUNING.clock.ticksPerSecond;
/** Leaves room for one late frame, so that whatever is pending always fits the server's allowance. */
const MOST_PENDING_TICKS = LONGEST_BATCH - MAX_TICKS_A_FRAME - 1;
const HOLD_BACK_MS = 250;

/**
 * The client's side of a run: plays each tick at once, makes batches, and follows the server's views. It does no
 * I/O and reads no clock. `now` is in milliseconds, on any clock that does not jump.
 */
export class Predictor {
  readonly #outbox = new Outbox();
  readonly #pacer = new Pacer(msOf(1));
  #prediction: Prediction;
  /** The keys of the ticks that `perform` has still to play. */
  #script: Key[][] = [];
  #paused = true;
  #matchOver = false;
  #corrections = 0;

  /** With what an earlier predictor left `unsaved`, it goes on from there, unless the run has taken another course. */
  constructor(view: PlatformerView, unsaved?: Unsaved | null) {
    [this.#prediction] = extended(predictionFrom(viewSchema.parse(unsaved?.confirmed ?? view)), unsaved?.pending ?? []);
    this.reconcile(view);
  }

  /** What to draw. */
  get view(): PlatformerView {
    return this.#prediction.predicted;
  }

  get status(): PredictorStatus {
    const { confirmed, halt } = this.#prediction;
    if (confirmed.over || this.#matchOver) return 'OVER';
    if (halt || this.#pendingTicks >= MOST_PENDING_TICKS) return 'WAITING';
    return this.#paused ? 'PAUSED' : 'PLAYING';
  }

  /** Whether the server has all that matters. Wait for this before quitting, or the last XP may not count. */
  get saved(): boolean {
    return this.#prediction.idle;
  }

  /** The moves that the server may lack, as plain data. */
  get unsaved(): Unsaved | null {
    const { confirmed, pending, idle } = this.#prediction;
    return idle || this.status === 'OVER' ? null : { confirmed, pending: [...pending] };
  }

  /** How often the server's view was not the one predicted. */
  get corrections(): number {
    return this.#corrections;
  }

  /** Plays the ticks that have fallen due, with the keys that are held. Call it on every frame. */
  advance(now: number, held: readonly Key[]): Happening[] {
    return this.#pacer.ticksDue(now, held).flatMap((keys) => this.#playTick(keys));
  }

  /** Stops the game until a key is held. */
  pause(): void {
    this.#paused = true;
    this.#script = [];
  }

  /** Plays inputs such as the bot's in real time, and then pauses. Any key takes over. */
  perform(inputs: readonly Input[]): void {
    // Two keys that cancel out keep a wait at the start from counting as idling, which would pause the game.
    this.#script = keysByTick(inputs).map((keys, tick) => (tick === 0 && keys.length === 0 ? ['LEFT', 'RIGHT'] : keys));
  }

  /** The batch to send now, if any. One that gets no answer comes out again, as the same object. */
  nextBatch(now: number): Batch | null {
    if (this.status === 'OVER') return null;
    const { confirmed, pending, idle } = this.#prediction;
    return this.#outbox.due(now, this.status !== 'PLAYING', () => (idle ? null : batchOf(confirmed, pending)));
  }

  /** Takes a view from the server, by any route and in any order. */
  reconcile(received: PlatformerView): void {
    // Parsing drops what a transport has added, such as GraphQL's __typename.
    const view = viewSchema.parse(received);
    const { confirmed } = this.#prediction;
    const isNews = view.tick > confirmed.tick || (view.tick === confirmed.tick && view.over);
    if (confirmed.over || !isNews) return;
    const { prediction, foreseen } = rebased(this.#prediction, view);
    this.#follow(prediction, foreseen);
  }

  /** Takes the reason for which a batch was refused, and a view that was read after the refusal. */
  refused(reason: string, view: PlatformerView): void {
    if (reason === 'AHEAD_OF_CLOCK') this.#pacer.holdBack(HOLD_BACK_MS);
    // An aborted match ends with no sign of it in the view.
    if (reason === 'MATCH_OVER') this.#matchOver = true;
    // Only a server that was restored from a backup is behind a view that it once gave.
    const wentBack = reason === 'BATCH_LEAVES_GAP' && view.tick < this.#prediction.confirmed.tick;
    if (wentBack) this.#follow(predictionFrom(viewSchema.parse(view)), false);
    else this.reconcile(view);
  }

  get #pendingTicks(): number {
    return this.#prediction.predicted.tick - this.#prediction.confirmed.tick;
  }

  #playTick(held: Key[]): readonly Happening[] {
    if (held.length > 0) this.#script = [];
    const keys = this.#script[0] ?? held;
    if (keys.length > 0) this.#paused = false;
    if (this.status !== 'PLAYING') return [];
    const [prediction, happenings] = extended(this.#prediction, [{ keys, ticks: 1 }]);
    this.#prediction = prediction;
    if (this.#script.shift() && (this.#script.length === 0 || prediction.halt)) this.pause();
    // Idle ticks wait for the next batch, and the server would refuse more of them than its allowance.
    if (prediction.idle && this.#pendingTicks >= IDLE_TICKS_TO_PAUSE) this.pause();
    return happenings;
  }

  #follow(prediction: Prediction, foreseen: boolean): void {
    this.#prediction = prediction;
    this.#outbox.clear();
    if (foreseen) return;
    this.#corrections++;
    this.pause();
  }
}
