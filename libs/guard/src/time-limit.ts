import { createContext, Script } from 'node:vm';
import { itemAt } from 'rollbook/engine';
import { onImpurity, withTraps } from './impurity';

// Only node:vm can stop code on its own thread. A run is one call of it with a timeout. Each starts a watchdog thread,
// which costs a third as much as a move, so the jobs of many moves share one run.

/** For the game's code in one job. */
export const TIME_LIMIT_MS = 1000;
/** For a bot that searches, which a server runs on a thread of its own. */
export const SEARCH_LIMIT_MS = 20_000;
/** A shared run begins no job after this. */
export const SLICE_MS = 10;
/** A job that is still going this long into a shared run is stopped, and done again in runs of its own. */
const SHARED_RUN_MS = 250;

const script = new Script('work()');
const context = createContext({});
let running = false;
let deadline = Infinity;

/** Null if the work had to be stopped. Nothing inside it can catch that, and no `finally` of its own runs. */
export function runFor<Result>(ms: number, work: () => Result): { value: Result } | null {
  let result: { value: Result } | null = null;
  const nested = running;
  const run = (): unknown => script.runInContext(context, { timeout: Math.ceil(ms), displayErrors: false });
  context.work = () => (result = { value: work() });
  running = true;
  try {
    if (nested) run();
    else withTraps(run);
  } catch (error) {
    if (!isTimeout(error)) throw error;
  } finally {
    running = nested;
    context.work = null;
    onImpurity(undefined);
  }
  return result;
}

function isTimeout(error: unknown): boolean {
  return (
    typeof error === 'object' && error !== null && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
  );
}

/** How long a part of a game may take now. Null inside a run, which has its limit already. */
export function timeLeft(): number | null {
  return running ? null : Math.min(TIME_LIMIT_MS, Math.max(1, deadline - performance.now()));
}

export function runShared<Result>(work: () => Result): { value: Result } | null {
  return runFor(SHARED_RUN_MS, work);
}

/** Each part that the job calls gets a run of its own, so one that overruns is named, and the job can catch that. */
export function runAlone<Result>(job: () => Result): Result {
  deadline = performance.now() + TIME_LIMIT_MS;
  try {
    return job();
  } finally {
    deadline = Infinity;
  }
}

/** Runs a job that calls a game many times. It must change nothing, since it may be stopped and done again. */
export function runNow<Result>(job: () => Result): Result {
  if (running || deadline !== Infinity) return job();
  const shared = runShared(job);
  return shared ? shared.value : runAlone(job);
}

/** `reduce` for a step that calls a game, in as few runs as the slices allow. A step may be done twice. */
export function reduceNow<Item, Total>(
  items: readonly Item[],
  step: (total: Total, item: Item, index: number) => Total,
  initial: Total,
): Total {
  let reached = { total: initial, index: 0 };
  while (reached.index < items.length) {
    reached = runNow(() => {
      const until = performance.now() + SLICE_MS;
      let { total, index } = reached;
      do total = step(total, itemAt(items, index), index);
      while (++index < items.length && performance.now() < until);
      return { total, index };
    });
  }
  return reached.total;
}

/** `before` is the result for the item before. */
export function mapNow<Item, Result>(
  items: readonly Item[],
  change: (item: Item, before?: Result) => Result,
): Result[] {
  const results: Result[] = [];
  reduceNow<Item, Result | undefined>(
    items,
    (before, item, index) => (results[index] = change(item, before)),
    undefined,
  );
  return results;
}
