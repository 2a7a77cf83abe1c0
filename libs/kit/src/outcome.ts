import { firstRanked, range, ranksOf, sum, type Outcome } from 'rollbook/engine';
import type { State } from './checked';
import type { Ending } from './definition';
import type { Rules } from './rules';
import { seatsIn } from './seats';

/** The game's ending with a rank for each seat. Partners win together, and are ranked by the sum of their scores. */
export function outcomeOf(rules: Rules, state: State): Outcome | null {
  // A replay also shows the state before the set-up, in which the rules may well see an end.
  const ending = state.flow.turn > 0 && rules.given.outcome(state);
  if (!ending) return null;
  const { reason, winners, scores } = checkedEnding(ending, state.players.length);
  const teams = rules.teamsOf(state.players.length, state.options);
  const sides = state.players.map(({ seat }) => teams?.find((team) => team.includes(seat)) ?? [seat]);
  const won = sides.map((side) => Number(side.some((seat) => winners?.includes(seat))));
  const ranks = ranksOf(
    sides.map((side, seat) => (won[seat] ? [1, 0] : [0, sum(side.map((member) => scores?.[member] ?? 0))])),
  );
  // With no rival, a win is all that a high score can count. Otherwise zeros tell the pages that there are no scores.
  const unscored = won.length === 1 || teams?.length === 1 ? won : won.map(() => 0);
  const outcome = {
    reason,
    winners: winners?.length === 0 || !(winners ?? scores) ? [] : firstRanked(ranks),
    ranks,
    scores: scores ? [...scores] : unscored,
  };
  if (teams?.length === 1) return { ...outcome, teams: [range(ranks.length)] };
  const losers = range(ranks.length).filter((seat) => !won[seat]);
  if (teams || !winners || winners.length < 2 || losers.length === 0) return outcome;
  // Several who win together were a side, perhaps a secret one. To the engine a shared first place is else a draw.
  return { ...outcome, teams: [outcome.winners, ...(scores ? losers.map((seat) => [seat]) : [losers])] };
}

/** Unchecked, a slip such as `winner` for `winners` would end each match in a draw. */
function checkedEnding({ reason, winners, scores, ...others }: Ending, seats: number) {
  const [other] = Object.keys(others);
  if (other) throw new Error(`An outcome has no part called "${other}". It has reason, winners and scores.`);
  if (scores && scores.length !== seats) {
    throw new Error(`outcome.scores must be a list with a number for each of the ${seats} seats.`);
  }
  return { reason, scores, winners: winners === undefined ? undefined : seatsIn(winners, seats, 'outcome.winners') };
}
