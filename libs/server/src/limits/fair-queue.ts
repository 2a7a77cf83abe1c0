/**
 * How long the queued work of all callers may run in one turn of the event loop. It is short because a move takes
 * several turns.
 */
const NODE_SLICE_MS = 2;
/** How many points of a caller's work run at once in one turn. The rest waits. */
const CALLER_SLICE_POINTS = 3000;
/** A task cannot be interrupted, so a caller that used this many points in one turn is paused for twice as long. */
const OVERRUN_POINTS = 15_000;
const LONGEST_PAUSE_MS = 150;
/** A caller's work that waits for the database holds slots, so that it cannot fill the database's own queue. */
export const SLOTS = 16;
/** Slots that are held this long, as by a query on a read model that is behind, stop counting against their caller. */
const STALLED_MS = 250;

/** How many slots a task needs. It is read when the task's turn comes, since a field is only found to need some as it runs. */
export interface Need {
  readonly slots: number;
}

export const NO_SLOTS: Need = { slots: 0 };

interface Task {
  readonly need: Need;
  run(): void;
}

/** The waiting work of one operation. The newest runs first, so that an answer grows in depth and little waits. */
export type TaskStack = Task[];

/** Runs the work that had to wait, a task of each caller in turn, and lets the event loop turn between slices. */
export class FairQueue {
  readonly #ready = new Set<CallerQueue>();
  #turn = 0;
  #scheduled = false;

  /** A number that changes with each turn of the event loop. */
  currentTurn(): number {
    if (!this.#scheduled) {
      this.#scheduled = true;
      setImmediate(() => void this.#runSlice());
    }
    return this.#turn;
  }

  wake(caller: CallerQueue): void {
    this.#ready.add(caller);
    this.currentTurn();
  }

  async #runSlice(): Promise<void> {
    this.#turn++;
    this.#scheduled = false;
    const end = performance.now() + NODE_SLICE_MS;
    // Iterating a Set also visits what is added meanwhile, so a caller with more work comes round again.
    for (const caller of this.#ready) {
      this.#ready.delete(caller);
      if (caller.runNext()) this.wake(caller);
      // Lets the task's continuations run now, so that their time counts in this slice.
      await Promise.resolve();
      if (performance.now() > end) break;
    }
    if (this.#ready.size > 0) this.currentTurn();
  }
}

/** One caller's share of the thread and of the database. Its operations take turns within it. */
export class CallerQueue {
  readonly #waiting = new Set<TaskStack>();
  #turn = -1;
  #pointsInTurn = 0;
  #held = { slots: 0 };
  #stall: NodeJS.Timeout | undefined;
  #paused = false;

  constructor(private readonly node: FairQueue) {}

  /** Whether work that needs so many slots may run without waiting. */
  mayRun(slots: number): boolean {
    this.use(0);
    if (this.#paused || this.#pointsInTurn >= CALLER_SLICE_POINTS) return false;
    return slots === 0 || (this.#waiting.size === 0 && this.#held.slots < SLOTS);
  }

  use(points: number): void {
    const turn = this.node.currentTurn();
    this.#pointsInTurn = (turn === this.#turn ? this.#pointsInTurn : 0) + points;
    this.#turn = turn;
    if (this.#pointsInTurn >= OVERRUN_POINTS && !this.#paused) this.#pause();
  }

  defer<Result>(stack: TaskStack, need: Need, work: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      stack.push({
        need,
        run() {
          try {
            resolve(work());
          } catch (error) {
            reject(error instanceof Error ? error : new Error(String(error)));
          }
        },
      });
      this.#waiting.add(stack);
      this.node.wake(this);
    });
  }

  /** Forgets an operation's waiting work, whose promises then never settle. */
  drop(stack: TaskStack): void {
    stack.length = 0;
    this.#waiting.delete(stack);
  }

  /** Takes slots, and returns a function that releases them. */
  hold(slots: number): () => void {
    const held = this.#held;
    held.slots += slots;
    return () => {
      held.slots -= slots;
      this.#resume();
    };
  }

  /** False when no task can run. */
  runNext(): boolean {
    if (this.#paused) return false;
    for (const stack of this.#waiting) {
      if (this.#held.slots >= SLOTS && stack.at(-1)?.need.slots !== 0) continue;
      const task = stack.pop();
      this.#waiting.delete(stack);
      if (stack.length > 0) this.#waiting.add(stack);
      task?.run();
      return true;
    }
    if (this.#waiting.size > 0) this.#stall ??= setTimeout(() => this.#forgetSlots(), STALLED_MS).unref();
    return false;
  }

  /** Pauses this caller, so that others get the several turns of the event loop that one move takes. */
  #pause(): void {
    const ms = Math.min((2 * this.#pointsInTurn) / 1000, LONGEST_PAUSE_MS);
    this.#paused = true;
    this.#pointsInTurn = 0;
    setTimeout(() => {
      this.#paused = false;
      this.#resume();
    }, ms);
  }

  #forgetSlots(): void {
    this.#held = { slots: 0 };
    this.#resume();
  }

  #resume(): void {
    clearTimeout(this.#stall);
    this.#stall = undefined;
    if (this.#waiting.size > 0) this.node.wake(this);
  }
}
