import { setTimeout } from 'node:timers/promises';
import type { Clock, CountReads, FollowerPace } from '@rollbook/event-store';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { CallerQueue, FairQueue, NO_SLOTS, SLOTS } from './fair-queue';
import { POINTS, TOO_MUCH_WORK, tooMany, WORK_RATE } from './limits';

const POINTS_A_MS = WORK_RATE.points / WORK_RATE.seconds / 1000;
const RECHECK_MS = 200;
const LOOK_UP = { slots: SLOTS / 4 };

export const pointsOfRead = (events: number, snapshotBytes = 0) => events * POINTS.event + snapshotBytes * POINTS.byte;

/** The allowances of a node's callers. A caller is an account or, for a request with no token, an address. */
export class Allowances {
  readonly queue = new FairQueue();
  /** The points in the unfinished answers of all callers. */
  unfinished = 0;
  readonly #byCaller = new LRUCache<string, Allowance>({ max: 50_000 });

  /** Without `limited`, callers still share the node fairly, but have no rate limit. */
  constructor(
    readonly clock: Clock,
    readonly limited: boolean,
  ) {}

  of(caller: string): Allowance {
    let allowance = this.#byCaller.get(caller);
    if (!allowance) this.#byCaller.set(caller, (allowance = new Allowance(caller, this)));
    return allowance;
  }
}

/**
 * One caller's budget of work on this node. It refills over time, and as a `Pace` it delays reads while it is used up.
 */
export class Allowance implements FollowerPace {
  readonly queue: CallerQueue;
  /** The points in its unfinished answers. */
  unfinished = 0;
  /** A caller has one read of the log at a time, since each is costly for both the thread and the database. */
  readonly oneRead = pLimit(1);
  #points: number = WORK_RATE.points;
  #refilledAt: number;

  constructor(
    readonly caller: string,
    readonly node: Allowances,
  ) {
    this.queue = new CallerQueue(node.queue);
    this.#refilledAt = node.clock.now();
  }

  charge(points: number): void {
    this.#points -= points;
    this.queue.use(points);
  }

  chargeTime(ms: number): void {
    this.charge(ms * 1000);
  }

  demandPoints(): void {
    const waitMs = this.#waitMs();
    if (waitMs > 0) throw tooMany(WORK_RATE, waitMs, TOO_MUCH_WORK);
  }

  /** Runs work that no field meters, such as validation, in the caller's queue, and charges for its time. */
  run<Result>(work: () => Result): Result | Promise<Result> {
    const timed = () => {
      const began = performance.now();
      try {
        return work();
      } finally {
        this.chargeTime(performance.now() - began);
      }
    };
    return this.queue.mayRun(0) ? timed() : this.queue.defer([], NO_SLOTS, timed);
  }

  /** Runs a small database query, such as that for a token, in the caller's queue, and charges for it. */
  lookUp<Result>(query: () => Promise<Result>): Promise<Result> {
    const holding = () => {
      this.charge(POINTS.query);
      return query().finally(this.queue.hold(LOOK_UP.slots));
    };
    return this.queue.mayRun(LOOK_UP.slots) ? holding() : this.queue.defer([], LOOK_UP, holding);
  }

  async read<Result>(reading: (count: CountReads) => Promise<Result>): Promise<Result> {
    for (;;) {
      await this.#untilWithinRate();
      // The rate is checked again inside the lock. Waiting for it there would block the reads of the caller's queries.
      const done = await this.oneRead(async () => {
        // The caller's queued work runs first, or pages that were read would pile up in memory.
        if (!this.queue.mayRun(1)) await this.queue.defer([], NO_SLOTS, () => undefined);
        if (this.#waitMs() > 0) return null;
        this.charge(POINTS.query);
        return { result: await reading((events, bytes) => this.charge(pointsOfRead(events, bytes))) };
      });
      if (done) return done.result;
    }
  }

  deliver(events: number): Promise<void> | undefined {
    const charge = () => this.charge(POINTS.update + events);
    if (this.#waitMs() > 0) return this.#untilWithinRate().then(() => this.queue.defer([], NO_SLOTS, charge));
    if (!this.queue.mayRun(0)) return this.queue.defer([], NO_SLOTS, charge);
    charge();
    return undefined;
  }

  async #untilWithinRate(): Promise<void> {
    while (this.#waitMs() > 0) await setTimeout(RECHECK_MS, undefined, { ref: false });
  }

  #waitMs(): number {
    if (!this.node.limited) return 0;
    const now = this.node.clock.now();
    this.#points = Math.min(WORK_RATE.points, this.#points + Math.max(0, now - this.#refilledAt) * POINTS_A_MS);
    this.#refilledAt = now;
    return -this.#points / POINTS_A_MS;
  }
}
