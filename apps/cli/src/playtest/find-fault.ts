import { guarded } from '@rollbook/guard';
import { withPlainBot, type Game } from 'rollbook/engine';
import { runMatch, type Subject } from './checked-match';
import { cpuDeadline } from './cpu-time';
import type { Fault } from './fault';
import { play } from './play';
import { STYLES } from './players';
import { shrink } from './shrink';
import { nthMatch, type TablePlan } from './tables';

export const USUAL_MATCHES = 300;
const USUAL_SECONDS = 10;
/** A game for one, such as a roguelike, may rightly take tens of thousands. */
const MAX_ACTIONS = { alone: 100_000, together: 10_000 };
const SHORTEST_HORIZON = 200;

export interface Plan extends TablePlan {
  /** Without it, the usual number, or as many as fit into the usual time. */
  readonly matches?: number | undefined;
  readonly maxActions?: number | undefined;
  /** The usual time, for play and again for shrinking. */
  readonly seconds?: number;
  readonly onProgress?: (matches: number) => void;
}

export interface Result {
  /** Those that were played with no fault. */
  readonly matches: number;
  readonly actions: number;
  readonly fault: Fault | null;
}

/** Plays matches of a game until one shows a fault, and shrinks that. `copy` is the game from a second load. */
export function findFault(game: Game, copy: Game, plan: Plan): Result {
  const subject = { game: guarded(game), copy: guarded(copy) };
  const result = search(subject, plan);
  if (result.fault?.kind !== 'bot' || !game.searches) return result;

  // A search meets a fault of the rules in a future that it imagines. Play without it finds the actions that lead there.
  const plain = search({ ...subject, game: { ...withPlainBot(subject.game, 0), searches: false } }, plan);
  return plain.fault && plain.fault.kind !== 'endless match' ? plain : result;
}

function search(subject: Subject, plan: Plan): Result {
  const { game } = subject;
  const { seconds = USUAL_SECONDS, maxActions = game.seats.max === 1 ? MAX_ACTIONS.alone : MAX_ACTIONS.together } =
    plan;
  const isLate = plan.matches === undefined ? cpuDeadline(seconds) : () => false;
  const played = { matches: 0, actions: 0 };
  let horizon = SHORTEST_HORIZON;

  while (played.matches < (plan.matches ?? USUAL_MATCHES) && !(played.matches >= STYLES.length && isLate())) {
    const { table, style } = nthMatch(game, plan, played.matches);
    const fault = runMatch(subject, table, function* (match) {
      const actions = yield* play(match, style, { maxActions });
      played.actions += actions;
      horizon = Math.max(horizon, 2 * actions);
    });
    if (fault) return { ...played, fault: shrink(subject, fault, Math.min(horizon, maxActions), seconds) };
    played.matches++;
    plan.onProgress?.(played.matches);
  }
  return { ...played, fault: null };
}
