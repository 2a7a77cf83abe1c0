import type { Game } from 'rollbook/engine';
import { faultIn, OVERRAN } from './call';
import { runFor, timeLeft } from './time-limit';

/** For this long after it has overrun, a part gets only the short limit. */
const PROBATION_MS = 30_000;
const SHORT_LIMIT_MS = 150;
/** After a slow call a game cools down for this many times as long, so it gets at most a quarter of the node's time. */
const COOLDOWN_FOR_EACH_MS = 3;
const SLOW_MS = 100;

/** Applies the time limit to the parts of one game, and makes the game cool down when they keep the node busy. */
export class TimeLimiter {
  readonly #probations = new Map<string, { until: number; refusedUntil: number }>();
  #cooldownUntil = 0;

  constructor(private readonly game: Game) {}

  cooldownLeft(): number {
    return this.#cooldownUntil === 0 ? 0 : Math.max(0, this.#cooldownUntil - performance.now());
  }

  run<Result>(part: string, work: () => Result): Result {
    const left = timeLeft();
    if (left === null && this.#probations.size === 0) return work();

    const began = performance.now();
    if (began > (this.#probations.get(part)?.until ?? Infinity)) this.#probations.delete(part);
    const probation = this.#probations.get(part);
    if (probation && began < probation.refusedUntil) throw faultIn(this.game, part, OVERRAN);
    const limit = probation ? SHORT_LIMIT_MS : left;
    if (limit === null) return work();

    const result = runFor(limit, work);
    const ended = performance.now();
    if (!result && !probation) this.#probations.set(part, { until: ended + PROBATION_MS, refusedUntil: 0 });
    else if (ended - began > SLOW_MS) this.#cooldownUntil = ended + COOLDOWN_FOR_EACH_MS * (ended - began);
    if (result) return result.value;
    if (probation) probation.refusedUntil = this.#cooldownUntil;
    throw faultIn(this.game, part, OVERRAN);
  }
}

const limiters = new WeakMap<Game, TimeLimiter>();

export function timeLimiterOf(game: Game): TimeLimiter {
  let limiter = limiters.get(game);
  if (!limiter) limiters.set(game, (limiter = new TimeLimiter(game)));
  return limiter;
}
