import { decideMatch, describeEvent, GameFault, legalActionsOf, numberedSeats } from 'rollbook/engine';
import { redactEvent, seatsOf, startMatch } from 'rollbook/engine';
import type { Entry, Game, Match, MatchEvent, CommandContext, Seed, Step, Viewer } from 'rollbook/engine';
import { dequal } from 'dequal/lite';
import { call, faultIn } from './call';
import { unguarded } from './guarded';
import { timeLimiterOf } from './time-limiter';

/** What one viewer gets of a step. */
export interface SeenStep {
  readonly view: unknown;
  readonly events: readonly MatchEvent[];
}

export interface CheckedStep {
  readonly seen: ReadonlyMap<Viewer, SeenStep>;
  /**
   * Reports, once for each game and part, a result with keys that its schema does not list. Viewers never get those
   * keys.
   */
  readonly surplus: GameFault | null;
}

const THOROUGH_AT_FIRST = 500;
const THEN_EVERY = 64;
/** A step that took longer is not decided again, or the check itself would pass the time limit. */
const QUICK_MS = 100;

/** Checks each step before it is stored, and throws a GameFault. */
export class StepChecker {
  readonly #games = new Map<string, { steps: number; readonly surpluses: Set<string> }>();

  /** The costly checks run on all of a game's first steps, where a mistake mostly shows, and then on a sample. */
  check(game: Game, before: Match | null, step: Step, { seed }: CommandContext, tookMs = 0): CheckedStep {
    if (step.entries.length === 0) return { seen: new Map(), surplus: null };
    const seen = seenByAll(game, step);
    const tally = this.#games.get(game.id) ?? { steps: 0, surpluses: new Set() };
    this.#games.set(game.id, tally);
    const due = tally.steps++ < THOROUGH_AT_FIRST || tally.steps % THEN_EVERY === 0;
    if (!due || tookMs > QUICK_MS) return { seen, surplus: null };

    demandRepeatable(game, before, step, seed);
    putIntoWords(game, step);
    const surplus = surplusesIn(game, step).find(({ part }) => !tally.surpluses.has(part)) ?? null;
    if (surplus) tally.surpluses.add(surplus.part);
    return { seen, surplus };
  }
}

/** Shows a step to each seat and to a spectator, so that one which they could not read is never stored. */
function seenByAll(game: Game, { match, entries }: Step): Map<Viewer, SeenStep> {
  const seenBy = (viewer: Viewer) => ({
    view: game.view(match.state, viewer),
    events: entries.map(({ event }) => redactEvent(game, event, viewer)),
  });
  return new Map(viewersOf(match).map((viewer) => [viewer, seenBy(viewer)]));
}

function viewersOf(match: Match): Viewer[] {
  return match.status === 'ACTIVE' ? [...seatsOf(match), 'spectator'] : [...seatsOf(match), 'spectator', 'everything'];
}

/** Calls the parts that clients ask for beside the view. */
function putIntoWords(game: Game, { match, entries }: Step): void {
  for (const viewer of viewersOf(match)) {
    legalActionsOf(game, match, viewer);
    game.render(game.view(match.state, viewer), numberedSeats);
    for (const { event } of entries) describeEvent(game, redactEvent(game, event, viewer), numberedSeats);
  }
}

function surplusesIn(game: Game, { match, entries }: Step): GameFault[] {
  const original = unguarded(game);
  function surplus(part: 'view' | 'redact', schema: string, make: (by: Game) => unknown): GameFault[] {
    const whole = timeLimiterOf(game).run(part, () => call(game, part, () => make(original)));
    const path = pathBeyond(whole, make(game))?.join('.');
    return path === undefined ? [] : [new GameFault(game.id, part, `gave ${path}, which is not in ${schema}`)];
  }
  return viewersOf(match).flatMap((viewer) => [
    ...surplus('view', 'schemas.view', (by) => by.view(match.state, viewer)),
    ...entries.flatMap(({ event }) =>
      event.type === 'Played' ? surplus('redact', 'its schema', (by) => by.redact(event.event, viewer)) : [],
    ),
  ]);
}

function pathBeyond(whole: unknown, kept: unknown): string[] | undefined {
  if (whole === kept || !isObject(whole) || !isObject(kept)) return undefined;
  for (const key in whole) {
    const rest = key in kept ? pathBeyond(whole[key], kept[key]) : [];
    if (rest) return [key, ...rest];
  }
  return undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Decides a step again. That finds what no trap can, such as a counter or a generator that the game keeps outside. */
function demandRepeatable(game: Game, before: Match | null, step: Step, seed: Seed): void {
  let match = before;
  const entries: Entry[] = [];
  for (const { cause, at } of step.entries) {
    if (!cause) continue;
    const again =
      match && cause.command.type !== 'Start'
        ? decideMatch(game, match, cause.command, { seed, now: at })
        : startMatch(game, step.match.terms, { seed, now: at });
    if (!again.accepted) break;
    entries.push(...again.entries);
    match = again.match;
  }
  const problem = 'gave two results for the same arguments; it may use nothing else';
  if (!dequal(entries, step.entries)) throw faultIn(game, before ? 'decide' : 'setup', problem);
  if (!dequal(match?.state, step.match.state)) throw new GameFault(game.id, before ? 'evolve' : 'initial', problem);
}
