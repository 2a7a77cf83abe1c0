import type { GameOf, SimulatedMatch, Tagged } from '../game/game';
import { resultsOf } from '../match/results';
import { LocalMatch, type LocalMatchOptions } from './local-match';
import { playOut, type PlayOutPlan } from './play-out';

export interface SimulationPlan
  extends Pick<PlayOutPlan, 'strategies' | 'maxActions' | 'repeat'>, Pick<LocalMatchOptions, 'onStep'> {
  readonly matches: number;
  readonly seed: string;
  readonly seats?: number;
  readonly options?: unknown;
  readonly onProgress?: (matchesPlayed: number) => void;
}

export interface SimulationReport {
  readonly matches: number;
  /** The matches that ended by their rules, not by running past the bound on actions. */
  readonly finished: number;
  readonly actions: number;
  /** A first place that is shared is a draw, and nobody's win. */
  readonly winsBySeat: readonly number[];
  readonly draws: number;
  /** The game's own figures. */
  readonly statistics: Record<string, unknown>;
}

export function simulate<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  plan: SimulationPlan,
): SimulationReport {
  const { seats = game.seats.min, options, onStep } = plan;
  const totals = { matches: 0, finished: 0, actions: 0, winsBySeat: new Array<number>(seats).fill(0), draws: 0 };

  function playOne(): SimulatedMatch<State, Event> {
    const local = new LocalMatch(game, { seed: `${plan.seed}/${totals.matches}`, seats, options, onStep });
    const { actions, finished } = playOut(local, plan);
    const { state, outcome, forfeited } = local.match;
    if (!outcome) throw new Error('A simulated match was aborted.');
    totals.matches++;
    totals.finished += Number(finished);
    totals.actions += actions;
    const results = resultsOf(outcome, forfeited);
    totals.winsBySeat = totals.winsBySeat.map((wins, seat) => wins + Number(results[seat]?.result === 'WON'));
    totals.draws += Number(results.some(({ result }) => result === 'DREW'));
    plan.onProgress?.(totals.matches);
    return { state, events: local.events, actions, outcome };
  }

  function* remaining() {
    while (totals.matches < plan.matches) yield playOne();
  }

  const statistics = game.simulation?.statistics?.(remaining()) ?? {};
  while (totals.matches < plan.matches) playOne();
  return { ...totals, statistics };
}

/** The mean to three decimals, or 0 of nothing. For a game's statistics. */
export function meanOf(total: number, count: number): number {
  return count === 0 ? 0 : Math.round((total / count) * 1000) / 1000;
}
