import { TUNING } from '../content/tuning';

const { ticksPerSecond, allowanceSeconds } = TUNING.clock;

/** What real time allows a run at some moment. */
export interface Allowance {
  readonly ticks: number;
  /** Unused time beyond what can be saved up. The run was paused for this long. */
  readonly pausedMs: number;
}

/** `originMs` is when the run would have begun, had it never been paused. */
export function allowanceAt(now: number, originMs: number, tick: number): Allowance {
  const unusedMs = now - originMs - Math.ceil(msOf(tick));
  const pausedMs = Math.max(0, unusedMs - allowanceSeconds * 1000);
  return { ticks: Math.floor(((now - originMs - pausedMs) * ticksPerSecond) / 1000) - tick, pausedMs };
}

/** No wait would ever allow a longer batch. */
export const LONGEST_BATCH = ticksPerSecond * allowanceSeconds;

export function msOf(ticks: number): number {
  return (ticks * 1000) / ticksPerSecond;
}
