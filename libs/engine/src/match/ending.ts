import type { GameOf, Tagged } from '../game/game';
import { firstRanked, ranksOf, type Outcome } from '../game/outcome';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import { checkedSeats } from './checked-results';
import type { TableEvent } from './events';
import { seatsOf, type Match } from './match';
import { withForfeits } from './results';
import { tableRulesOf } from './table-rules';

/** The event that ends the match as it stands, or null while it goes on. `played` is the game's own outcome. */
export function endingOf<State>(
  game: GameOf<State, Tagged>,
  match: Match<State>,
  played: Outcome | null,
): TableEvent | null {
  const outcome = outcomeOf(game, match, played);
  if (!outcome) return null;
  const forfeited = forfeitedSeats(match);
  const ranked = tableRulesOf(match.terms).ranksForfeitsLast ? withForfeits(outcome, forfeited) : outcome;
  return { type: 'MatchEnded', ...ranked, forfeited, lobby: match.terms.lobby };
}

/** A seat stays abandoned until its player has made up the lost turns, or a late return would keep a bot's win. */
export function forfeitedSeats(match: Match): Seat[] {
  return seatsOf(match).filter((seat) => {
    const { resigned, standIn, turnsOwed } = itemAt(match.attendance, seat);
    return resigned || standIn || turnsOwed > 0;
  });
}

/** The eliminated seats that the match's rules of the table take into account. */
export function eliminatedSeats<State>(game: GameOf<State, Tagged>, match: Match<State>): readonly Seat[] {
  if (!game.eliminated || !tableRulesOf(match.terms).endsWithoutPeople) return [];
  return checkedSeats(game.id, 'eliminated', game.eliminated(match.state), match);
}

function outcomeOf<State>(game: GameOf<State, Tagged>, match: Match<State>, played: Outcome | null): Outcome | null {
  if (played) return game.resign ? played : withResignationsLast(played, match);

  const eliminated = eliminatedSeats(game, match);
  const stillIn = seatsOf(match).filter((seat) => !hasResigned(match, seat) && !eliminated.includes(seat));
  if (stillIn.length === match.terms.seats.length) return null;

  const someResigned = match.attendance.some(({ resigned }) => resigned);
  if (!game.resign && someResigned && stillIn.length <= 1) return cutShort('RESIGNATION', match, eliminated);

  // A seat with a stand-in still counts as a person's, since its player may return.
  const isPerson = (seat: Seat) => itemAt(match.terms.seats, seat).account !== null;
  const deserted = seatsOf(match).some(isPerson) && !stillIn.some(isPerson);
  return deserted && tableRulesOf(match.terms).endsWithoutPeople
    ? cutShort('NO_PLAYERS_LEFT', match, eliminated)
    : null;
}

/** For a game that knows nothing of resigning, and so has ranked the bots that played on. */
function withResignationsLast(played: Outcome, match: Match): Outcome {
  if (!match.attendance.some(({ resigned }) => resigned)) return played;
  const ranks = ranksOf(match.attendance.map(({ resigned }, seat) => [Number(!resigned), -(played.ranks[seat] ?? 0)]));
  return { ...played, winners: firstRanked(ranks).filter((seat) => !hasResigned(match, seat)), ranks };
}

/** The game has no scores yet. Those still in come first, then the eliminated, latest first, then those who resigned. */
function cutShort(reason: string, match: Match, eliminated: readonly Seat[]): Outcome {
  const ranks = ranksOf(
    seatsOf(match).map((seat) =>
      hasResigned(match, seat) ? [0, 0] : eliminated.includes(seat) ? [1, eliminated.indexOf(seat)] : [2, 0],
    ),
  );
  const winners = firstRanked(ranks).filter((seat) => !hasResigned(match, seat) && !eliminated.includes(seat));
  return { reason, winners, ranks, scores: ranks.map(() => 0) };
}

function hasResigned({ attendance }: Match, seat: Seat): boolean {
  return itemAt(attendance, seat).resigned;
}
