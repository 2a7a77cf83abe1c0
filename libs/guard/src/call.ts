import { explainIssues, GameFault, z, type Game } from 'rollbook/engine';
import { onImpurity } from './impurity';
import { NotJson } from './plain-json';
import { runFor, SLICE_MS, TIME_LIMIT_MS } from './time-limit';

/**
 * These parts may use Math.random or the time: their results are logged as actions or only shown, so no replay needs
 * them.
 */
const MAY_BE_IMPURE = /^(bot|timeUp|render|describe|queries\.)/;
const FROZEN = /read only property|is not extensible|^Cannot (delete|redefine) property/;
export const OVERRAN = 'did not return in time';

/** The part that was called last, and has not returned. */
let current: { game: Game; part: string } | null = null;

/** Calls a part of a game, and turns all that goes wrong in it into a GameFault. */
export function call<Result>(game: Game, part: string, work: () => Result): Result {
  let impurity: GameFault | undefined;
  current = { game, part };
  onImpurity((problem) => {
    if (!MAY_BE_IMPURE.test(part)) throw (impurity = faultIn(game, part, problem));
  });
  try {
    const result = work();
    // Thrown again, since the game may have caught it.
    if (impurity) throw impurity;
    return result;
  } catch (error) {
    throw impurity ?? faultOf(game, part, error);
  } finally {
    onImpurity(undefined);
    current = null;
  }
}

/** The result of a part, if it is no promise. A promise is silenced, since its rejection would end the process. */
export function atOnce<Result>(result: Result): Result {
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw new BadResult('returned a promise, but must return its result');
}

/** Its message follows the name of the part, as in "decide gave no list of events". */
export class BadResult extends Error {}

export function fitting<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw new BadResult(`gave ${what}: ${explainIssues(result.error)}`);
  return result.data;
}

export function faultIn(game: Game, part: string, problem: string, thrown?: unknown): GameFault {
  return new GameFault(game.id, part, problem, thrown, game.nameOfFailed?.(part));
}

function faultOf(game: Game, part: string, error: unknown): GameFault {
  if (error instanceof BadResult) return faultIn(game, part, error.message);
  if (error instanceof NotJson) return faultIn(game, part, `gave ${error.where}, which JSON cannot hold`);
  const changedInPlace = error instanceof TypeError && FROZEN.test(error.message);
  return faultIn(game, part, changedInPlace ? 'changed its arguments in place' : 'threw an error', error ?? null);
}

/** Repeats a step while it returns true. A step that overruns is not done again, so it may change things. */
export function repeat(step: () => boolean, limitMs = TIME_LIMIT_MS): void {
  for (let more = true; more;) {
    const until = performance.now() + SLICE_MS;
    const slice = runFor(SLICE_MS + limitMs, () => {
      while (step()) if (performance.now() > until) return true;
      return false;
    });
    if (!slice) throw current ? faultIn(current.game, current.part, OVERRAN) : new GameFault('', 'a step', OVERRAN);
    more = slice.value;
  }
}
