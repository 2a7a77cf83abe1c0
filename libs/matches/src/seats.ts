import { emptyAt, itemAt, OFFER_KINDS, offerRefusal, resultsIn, teamOf } from 'rollbook/engine';
import type { Game, Match, OfferKind, Seat } from 'rollbook/engine';
import type { Games } from './games';

/** What is known of each seat without folding its match. */
export function listedSeats(match: Pick<Match, 'terms' | 'status' | 'outcome' | 'abortReason' | 'forfeited'>) {
  const results = resultsIn(match);
  const { terms, outcome } = match;
  return terms.seats.map(({ account, level }, index) => ({
    index,
    team: teamOf(terms.teams ?? outcome?.teams, index),
    level: level ?? null,
    accountId: account,
    ready: true,
    place: results[index]?.place ?? null,
    result: results[index]?.result ?? null,
  }));
}

/** What the rules of the table know of a seat as its match goes on. */
export function seatState({ terms, attendance, clock }: Match, seat: Seat) {
  const { standIn, resigned, outOfTime } = itemAt(attendance, seat);
  const bank = terms.clock ? itemAt(clock.banks, seat) : null;
  return {
    standIn,
    resigned: resigned && !outOfTime,
    outOfTime,
    millisecondsLeft: bank && bank.left,
    runsOutAt: bank && emptyAt(bank),
  };
}

/** The offers that a seat of a live match can make. It calls the game. */
export function legalOffersOf(games: Games, game: Game, match: Match, seat: Seat): OfferKind[] {
  return OFFER_KINDS.filter(
    (kind) => (kind !== 'TAKEBACK' || games.allowsTakebacks(game.id)) && !offerRefusal(game, match, seat, kind),
  );
}
