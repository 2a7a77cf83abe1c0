import type { GameOf, Tagged } from '../game/game';
import { firstRanked, ranksOf, type Outcome } from '../game/outcome';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import { checkedSeats } from './checked-results';
import type { Draft } from './draft';
import type { AbortReason, TableEvent } from './events';
import { seatsOf, type Match } from './match';
import { withForfeits } from './results';
import { tableRulesOf } from './table-rules';
import { sidesOf, type Teams } from './teams';

/** The event that ends the match as it stands, or null while it goes on. `played` is the game's own outcome. */
export function endingOf<State>(
  game: GameOf<State, Tagged>,
  match: Match<State>,
  played: Outcome | null,
  byFlag: boolean,
): TableEvent | null {
  const teams = tableRulesOf(match.terms).hasTeams ? (match.terms.teams ?? played?.teams) : undefined;
  const ended = outcomeOf(game, match, played, sidesOf(teams, match.terms.seats.length), byFlag);
  if (!ended) return null;
  const { reason, winners, ranks, scores } = ended;
  const outcome = { reason: byFlag ? 'OUT_OF_TIME' : reason, winners, ranks, scores, ...(teams && { teams }) };
  return lastEvent(match, outcome, forfeitedSeats(match));
}

/** Those still in share first place, also one whose stand-in has played more than it has made up for. */
export function agreedDraw<State>(game: GameOf<State, Tagged>, match: Match<State>): TableEvent {
  const { teams, seats } = match.terms;
  const conceded = concededSeats(match, sidesOf(teams, seats.length));
  const outcome = cutShort('DRAW_AGREED', seatsOf(match), conceded, eliminatedSeats(game, match));
  const agreeing = seatsIn(game, match);
  const forfeited = forfeitedSeats(match).filter((seat) => !agreeing.includes(seat));
  return lastEvent(match, { ...outcome, ...(teams && { teams }) }, forfeited);
}

function lastEvent(match: Match, outcome: Outcome, forfeited: Seat[]): TableEvent {
  const { lobby, tournament } = match.terms;
  const ranked = tableRulesOf(match.terms).ranksForfeitsLast ? withForfeits(outcome, forfeited) : outcome;
  const noShows = forfeited.filter((seat) => isNoShow(match, seat));
  return { type: 'MatchEnded', ...ranked, forfeited, lobby, ...(tournament !== undefined && { tournament, noShows }) };
}

export function abort<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  draft: Draft<State, Event>,
  reason: AbortReason,
  forfeited: Seat[],
  resigned?: Seat[],
): void {
  const { lobby, tournament } = draft.match.terms;
  draft.play(game.abort?.(draft.match.state) ?? []);
  draft.add({
    type: 'MatchAborted',
    reason,
    forfeited,
    ...(resigned && { resigned }),
    lobby,
    ...(tournament !== undefined && { tournament }),
  });
}

/** A player of a tournament who was waited for in vain, and never moved. */
function isNoShow({ terms, attendance }: Match, seat: Seat): boolean {
  const { moved, timedOut, outOfTime } = itemAt(attendance, seat);
  return terms.tournament !== undefined && !moved && (timedOut || outOfTime);
}

/** The seats that are still in the match, whoever plays them. */
export function seatsIn<State>(game: GameOf<State, Tagged>, match: Match<State>): Seat[] {
  const conceded = concededSeats(match, sidesOf(match.terms.teams, match.terms.seats.length));
  const out = [...conceded, ...eliminatedSeats(game, match)];
  return seatsOf(match).filter((seat) => !itemAt(match.attendance, seat).resigned && !out.includes(seat));
}

/** The seats of each side whose people have all resigned. */
function concededSeats({ attendance, terms }: Match, sides: Teams): Seat[] {
  const hasResigned = (seat: Seat) => itemAt(attendance, seat).resigned;
  const isBot = (seat: Seat) => itemAt(terms.seats, seat).account === null;
  return sides
    .filter((side) => side.some(hasResigned) && side.every((seat) => isBot(seat) || hasResigned(seat)))
    .flat();
}

/**
 * The seats that forfeit. A player who returns must play as many turns as it missed, or it could claim its bot's win.
 */
export function forfeitedSeats(match: Match): Seat[] {
  return seatsOf(match).filter((seat) => {
    const { resigned, standIn, turnsOwed } = itemAt(match.attendance, seat);
    return resigned || standIn || turnsOwed > 0 || isNoShow(match, seat);
  });
}

/** The eliminated seats that the match's rules of the table take into account. */
export function eliminatedSeats<State>(game: GameOf<State, Tagged>, match: Match<State>): readonly Seat[] {
  if (!game.eliminated || !tableRulesOf(match.terms).endsWithoutPeople) return [];
  return checkedSeats(game.id, 'eliminated', game.eliminated(match.state), match);
}

function outcomeOf<State>(
  game: GameOf<State, Tagged>,
  match: Match<State>,
  played: Outcome | null,
  sides: Teams,
  byFlag: boolean,
): Outcome | null {
  const hasResigned = (seat: Seat) => itemAt(match.attendance, seat).resigned;
  // A seat with a stand-in still counts as a person's, since its player may return.
  const isPerson = (seat: Seat) => itemAt(match.terms.seats, seat).account !== null;
  const conceded = concededSeats(match, sides);
  const seats = seatsOf(match);
  if (played) return game.resign ? played : withConcededLast(played, seats, conceded);

  const eliminated = eliminatedSeats(game, match);
  const isIn = (seat: Seat) => !hasResigned(seat) && !conceded.includes(seat) && !eliminated.includes(seat);
  const sidesIn = sides.filter((side) => side.some(isIn));
  if ((!game.resign || byFlag) && seats.some(hasResigned) && sidesIn.length <= 1 && sidesIn.length < sides.length) {
    return cutShort('RESIGNATION', seats, conceded, eliminated);
  }
  const deserted = seats.some(isPerson) && !seats.filter(isPerson).some(isIn);
  return deserted && tableRulesOf(match.terms).endsWithoutPeople
    ? cutShort('NO_PLAYERS_LEFT', seats, conceded, eliminated)
    : null;
}

/** Ranks those who resigned last. For a game with no `resign`, which has ranked the bots that played on for them. */
function withConcededLast(played: Outcome, seats: Seat[], conceded: readonly Seat[]): Outcome {
  if (conceded.length === 0) return played;
  const ranks = ranksOf(seats.map((seat) => [Number(!conceded.includes(seat)), -(played.ranks[seat] ?? 0)]));
  return { ...played, winners: firstRanked(ranks).filter((seat) => !conceded.includes(seat)), ranks };
}

/**
 * The outcome of a match that ends before its game does: those still in, then the eliminated, latest first, then those
 * who resigned.
 */
function cutShort(reason: string, seats: Seat[], conceded: readonly Seat[], eliminated: readonly Seat[]): Outcome {
  const ranks = ranksOf(
    seats.map((seat) =>
      conceded.includes(seat) ? [0, 0] : eliminated.includes(seat) ? [1, eliminated.indexOf(seat)] : [2, 0],
    ),
  );
  const winners = firstRanked(ranks).filter((seat) => !conceded.includes(seat) && !eliminated.includes(seat));
  return { reason, winners, ranks, scores: ranks.map(() => 0) };
}
