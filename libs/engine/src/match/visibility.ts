import { dequal } from 'dequal/lite';
import type { Game, GameOf, Tagged } from '../game/game';
import { listed } from '../sentences';
import { seatOf, type SeatNames, type Viewer } from '../viewer';
import type { MatchEvent, TableEvent } from './events';
import { mayActNow, type Match, type Offer } from './match';
import { describeAbort, describeOutcome } from './verdict';

export function legalActionsOf<State>(
  game: GameOf<State, Tagged>,
  match: Match<State>,
  viewer: Viewer,
): readonly Tagged[] {
  const seat = seatOf(viewer);
  if (seat === null || !mayActNow(game, match, seat) || match.attendance[seat]?.resigned) return [];
  return game.legalActions(game.view(match.state, seat), seat);
}

export function redactEvent(game: Game, event: MatchEvent, viewer: Viewer): MatchEvent {
  return event.type === 'Played' ? { type: 'Played', event: game.redact(event.event, viewer) } : event;
}

/** The view as a text picture. A game knows nothing of stand-ins, so an ending that is not the game's own goes first. */
export function renderMatch(game: Game, match: Match, view: unknown, nameOf: SeatNames): string {
  const { outcome, forfeited, attendance, state } = match;
  if (!outcome || dequal(game.outcome(state)?.winners, outcome.winners)) return game.render(view, nameOf);
  const playerOf: SeatNames = (seat) =>
    forfeited.includes(seat) && !attendance[seat]?.resigned ? `Bot for ${nameOf(seat)}` : nameOf(seat);
  return `${describeOutcome(outcome, forfeited, nameOf)}\n${game.render(view, playerOf)}`;
}

/** A sentence for an event that has been redacted. */
export function describeEvent(game: Game, seen: MatchEvent, nameOf: SeatNames): string {
  return seen.type === 'Played' ? game.describe(seen.event, nameOf) : describeTableEvent(game, seen, nameOf);
}

export function describeOffer({ kind, seat }: Pick<Offer, 'kind' | 'seat'>, nameOf: SeatNames): string {
  return `${nameOf(seat)} ${kind === 'DRAW' ? 'offered' : 'asked for'} a ${kind.toLowerCase()}.`;
}

function describeTableEvent(game: Game, event: TableEvent, nameOf: SeatNames): string {
  const names = (seats: readonly number[]) => listed(seats.map(nameOf)) || 'nobody';
  switch (event.type) {
    case 'MatchStarted':
      return `${names(event.seats.map((_, seat) => seat))} started a match of ${game.title}.`;
    case 'TurnBegan':
      return `The clock started for ${names(event.toAct)}.`;
    case 'WaitingChanged':
      return `The match waits for ${names(event.toAct)}.`;
    case 'TurnTimedOut':
      return `Time ran out for ${names(event.seats)}.`;
    case 'DeadlineExtended':
      return event.reason === 'OUTAGE' ? 'Time was added to make up for an outage.' : 'An admin added time.';
    case 'BuildChanged':
      return 'An admin moved the match to another build of the rules.';
    case 'BotStoodIn':
      return `A bot stood in for ${nameOf(event.seat)}.`;
    case 'PlayerReturned':
      return `${nameOf(event.seat)} took the seat back.`;
    case 'SeatResigned':
      return `${nameOf(event.seat)} resigned.`;
    case 'FlagFell':
      return `${nameOf(event.seat)} ran out of time.`;
    case 'OfferMade':
      return describeOffer(event, nameOf);
    case 'OfferAccepted':
      return `${nameOf(event.seat)} accepted the ${event.kind.toLowerCase()}.`;
    case 'OfferDeclined':
      return `${nameOf(event.seat)} said no to the ${event.kind.toLowerCase()}.`;
    case 'OfferLapsed':
      return `The offer of a ${event.kind.toLowerCase()} lapsed.`;
    case 'ActionsTakenBack':
      return `The last action of ${nameOf(event.seat)} was taken back, with all that followed it.`;
    case 'MatchPaused':
      return event.until === null ? 'An admin paused the match.' : 'The match was paused.';
    case 'MatchResumed':
      return event.seat === null ? 'The pause ended.' : `${nameOf(event.seat)} resumed the match.`;
    case 'MatchEnded':
      return describeOutcome(event, event.forfeited, nameOf);
    case 'MatchAborted':
      return describeAbort(event, nameOf);
  }
}
