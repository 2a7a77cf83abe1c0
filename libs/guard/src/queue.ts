import type { Game } from 'rollbook/engine';
import { runAlone, runShared, SLICE_MS } from './time-limit';
import { timeLimiterOf } from './time-limiter';

interface Job {
  readonly game: Game;
  /** Does the work, and returns a function that settles the job's promise. That is called outside the time limit. */
  attempt(): () => void;
}

const waiting: Job[] = [];

const NOTABLE_MS = 0.1;
const durations = new WeakMap<object, number>();
const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** How long `runSoon` took to make a value, so that whoever asked for it can be charged. It is told only once. */
export function takeDuration(value: unknown): number {
  if (!isObject(value)) return 0;
  const ms = durations.get(value) ?? 0;
  durations.delete(value);
  return ms;
}

/**
 * Runs work under one time limit with the other jobs of this turn of the event loop, once the game's cooldown is over.
 * It may be stopped and run again, so it must change nothing.
 */
export function runSoon<Result>(game: Game, work: () => Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    enqueue({
      game,
      attempt() {
        try {
          const began = performance.now();
          const result = work();
          const ms = performance.now() - began;
          return () => {
            if (ms >= NOTABLE_MS && isObject(result)) durations.set(result, ms);
            resolve(result);
          };
        } catch (error) {
          return () => reject(error instanceof Error ? error : new Error(String(error)));
        }
      },
    });
  });
}

function enqueue(job: Job): void {
  if (waiting.push(job) === 1) setImmediate(runSlice);
}

function runSlice(): void {
  const settlers: (() => void)[] = [];
  const until = performance.now() + SLICE_MS;
  const finished = runShared(() => {
    for (const job of waiting) {
      const cooldownMs = timeLimiterOf(job.game).cooldownLeft();
      settlers.push(cooldownMs > 0 ? () => setTimeout(enqueue, cooldownMs, job) : job.attempt());
      if (performance.now() > until) break;
    }
  });
  const stopped = finished ? undefined : waiting[settlers.length];
  if (stopped) settlers.push(runAlone(() => stopped.attempt()));

  waiting.splice(0, settlers.length);
  if (waiting.length > 0) setImmediate(runSlice);
  for (const settle of settlers) settle();
}
