import type { Tuning } from '../content/tuning';

type Clock = Tuning['clock'];

/** What real time allows a run at some moment. */
export interface Allowance {
  readonly ticks: number;
  /** Unused time beyond what can be saved up. The run was paused for this long. */
  readonly pausedMs: number;
}

/** `originMs` is when the run would have begun, had it never been paused. */
export function allowanceAt(now: number, originMs: number, tick: number, clock: Clock): Allowance {
  const unusedMs = now - originMs - Math.ceil(msOf(tick, clock));
  const pausedMs = Math.max(0, unusedMs - clock.allowanceSeconds * 1000);
  return { ticks: Math.floor(((now - originMs - pausedMs) * clock.ticksPerSecond) / 1000) - tick, pausedMs };
}

/** No wait would ever allow a longer batch. */
export function longestBatch({ ticksPerSecond, allowanceSeconds }: Clock): number {
  return ticksPerSecond * allowanceSeconds;
}

export function msOf(ticks: number, { ticksPerSecond }: Clock): number {
  return (ticks * 1000) / ticksPerSecond;
}
