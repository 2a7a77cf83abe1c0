import { itemAt, meanOf, sum, type SimulatedMatch } from 'rollbook/engine';
import { COMMON_GOALS, type CommonGoal } from './goals/cards';
import { personalMatches } from './goals/personal-goals';
import type { ShelfieEvent } from './play/events';
import { finalScores, type ScoreBreakdown } from './play/scoring';
import { turnPosition, type ShelfieState } from './play/state';
import { arrangementOf } from './shelf/arrangement';

/** One seat's match. */
interface Result {
  readonly seat: number;
  readonly position: number;
  readonly won: boolean;
  readonly score: ScoreBreakdown;
  readonly personalMatches: number;
  readonly goalsInPlay: readonly CommonGoal[];
  readonly goalsMet: readonly CommonGoal[];
}

export function statistics(matches: Iterable<SimulatedMatch<ShelfieState, ShelfieEvent>>): Record<string, unknown> {
  const results = Array.from(matches, resultsOf).flat();
  const winners = results.filter(({ won }) => won);
  const seats = [...new Set(results.map(({ seat }) => seat))];
  const total = ({ score }: Result) => score.total;
  return {
    meanScore: {
      tokens: mean(results, ({ score }) => score.tokens),
      firstToFill: mean(results, ({ score }) => score.firstToFill),
      personal: mean(results, ({ score }) => score.personal ?? 0),
      groups: mean(results, ({ score }) => score.groups),
      total: mean(results, total),
    },
    meanScoreBySeat: seats.map((seat) =>
      mean(
        results.filter((result) => result.seat === seat),
        total,
      ),
    ),
    meanWinningScore: mean(winners, total),
    winsByTurnPosition: seats.map((_, position) => winners.filter((winner) => winner.position === position).length),
    meanPersonalMatches: mean(results, (result) => result.personalMatches),
    commonGoals: Object.fromEntries(COMMON_GOALS.map((goal) => [goal, figuresOf(goal, results)])),
  };
}

function resultsOf({ state, outcome }: SimulatedMatch<ShelfieState, ShelfieEvent>): Result[] {
  return finalScores(state).map(({ seat, personalGoal, score }) => {
    const { shelf, tokens } = itemAt(state.players, seat);
    return {
      seat,
      position: turnPosition(state, seat),
      won: outcome.winners.includes(seat),
      score,
      personalMatches: personalMatches(arrangementOf(shelf), personalGoal),
      goalsInPlay: state.commonGoals,
      goalsMet: tokens.map(({ goal }) => goal),
    };
  });
}

/** How many shelves were played with the goal on the table, and how many of them met it. */
function figuresOf(goal: CommonGoal, results: readonly Result[]): { shelves: number; met: number } {
  return {
    shelves: results.filter(({ goalsInPlay }) => goalsInPlay.includes(goal)).length,
    met: results.filter(({ goalsMet }) => goalsMet.includes(goal)).length,
  };
}

function mean(results: readonly Result[], figure: (result: Result) => number): number {
  return meanOf(sum(results.map(figure)), results.length);
}
