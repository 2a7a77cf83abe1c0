import { refuse, type Refusal } from '../decision';
import type { GameOf, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import type { MatchCommand } from './commands';
import type { Draft } from './draft';
import { agreedDraw, seatsIn } from './ending';
import type { OfferKind } from './events';
import { isPlayedInPerson, type Match, type Offer } from './match';
import { tableRulesOf } from './table-rules';
import { allowsTakebacks, takebackPointOf } from './takebacks';
import { sidesOf } from './teams';

const MAX_PAUSE_MS = 86_400_000;

export const PAUSED = refuse('PAUSED', 'The match is paused.');

/** Why a seat cannot make an offer now, or null if it can. */
export function offerRefusal<State>(
  game: GameOf<State, Tagged>,
  match: Match<State>,
  seat: Seat,
  kind: OfferKind,
): Refusal | null {
  const { terms, offer, offered, pause } = match;
  if (!tableRulesOf(terms).hasOffers) return refuse('NO_OFFERS', 'This match began before there were offers.');
  if (terms.seats.length === 1) return refuse('NO_OFFERS', 'A solo match has no offers.');
  if (kind !== 'DRAW' && terms.tournament !== undefined) {
    return refuse('IN_TOURNAMENT', 'A tournament has no takebacks and no pauses.');
  }
  const stillIn = seatsIn(game, match);
  if (!stillIn.includes(seat)) return refuse('ALREADY_OUT', 'You are already out of this match.');
  if (pause) return PAUSED;
  if (offer) return refuse('OFFER_OPEN', 'Another offer is open.');
  if (offered.some((made) => made.seat === seat && made.kind === kind)) {
    return refuse('OFFERED_ALREADY', 'You can offer that again on your next turn.');
  }
  if (kind === 'TAKEBACK') return takebackRefusal(match, seat);
  const isAlone = sidesOf(terms.teams, terms.seats.length).some((side) => stillIn.every((one) => side.includes(one)));
  return kind === 'DRAW' && isAlone ? refuse('NO_RIVAL', 'There is no other side to draw with.') : null;
}

function takebackRefusal(match: Match, seat: Seat): Refusal | null {
  if (!allowsTakebacks(match.terms)) return refuse('RATED', 'A rated match has no takebacks.');
  if (takebackPointOf(match, seat)) return null;
  return itemAt(match.attendance, seat).moved
    ? refuse('TOO_LATE_TO_TAKE_BACK', 'The match cannot go back past dice, a seat that left, or another takeback.')
    : refuse('NOTHING_TO_TAKE_BACK', 'You have not acted yet.');
}

/** The rules of draws, takebacks and pauses. Each adds its events to the draft, or returns a refusal. */
export class Offers<State, Event extends Tagged> {
  constructor(
    private readonly game: GameOf<State, Event>,
    private readonly draft: Draft<State, Event>,
    private readonly now: number,
  ) {}

  make(seat: Seat, kind: OfferKind): Refusal | null {
    const { game, draft } = this;
    const refusal = offerRefusal(game, draft.match, seat, kind);
    if (refusal) return refusal;
    if (itemAt(draft.match.attendance, seat).standIn) draft.add({ type: 'PlayerReturned', seat });

    const others = seatsIn(game, draft.match).filter((other) => other !== seat);
    const asked = others.filter((other) => isPlayedInPerson(draft.match, other));
    const bot = others.find((other) => !asked.includes(other));
    draft.add({ type: 'OfferMade', kind, seat, asked });
    if (kind === 'DRAW' && bot !== undefined) draft.add({ type: 'OfferDeclined', kind, seat: bot });
    else if (asked.length === 0) this.#carryOut(seat, kind);
    return null;
  }

  answer({ seat, accept, kind }: Extract<MatchCommand, { type: 'AnswerOffer' }>): Refusal | null {
    const { offer } = this.draft.match;
    if (!offer || offer.kind !== (kind ?? offer.kind)) return refuse('NO_OFFER', 'No such offer is open.');
    if (!(accept ? offer.awaited : partiesTo(offer)).includes(seat)) {
      return refuse('NOT_ASKED', 'The offer does not wait for your answer.');
    }
    this.draft.add({ type: accept ? 'OfferAccepted' : 'OfferDeclined', kind: offer.kind, seat });
    if (accept && offer.awaited.length === 1) this.#carryOut(offer.seat, offer.kind);
    return null;
  }

  /** After any command: ends an offer that it has overtaken. */
  review(actor: Seat | null): void {
    const { match } = this.draft;
    const { offer } = match;
    if (!offer) return;
    const stillIn = seatsIn(this.game, match);
    const stands =
      !match.pause &&
      (actor === null || !offer.awaited.includes(actor)) &&
      partiesTo(offer).every((seat) => stillIn.includes(seat) && isPlayedInPerson(match, seat)) &&
      // The others were asked about one action, and not about a later one.
      (offer.kind !== 'TAKEBACK' || (takebackPointOf(match, offer.seat)?.version ?? Infinity) < offer.version);
    if (!stands) this.draft.add({ type: 'OfferLapsed', kind: offer.kind });
  }

  pauseForAdmin(): Refusal | null {
    if (this.draft.match.pause?.until === null) return PAUSED;
    this.draft.add({ type: 'MatchPaused', until: null });
    return null;
  }

  /** With no seat, an admin resumes. */
  resume(seat: Seat | undefined): Refusal | null {
    const { match } = this.draft;
    if (!match.pause) return refuse('NOT_PAUSED', 'The match is not paused.');
    if (seat !== undefined) {
      if (match.pause.until === null) return refuse('PAUSED_BY_ADMIN', 'Only an admin can resume this match.');
      if (!seatsIn(this.game, match).includes(seat)) return refuse('ALREADY_OUT', 'You are already out of this match.');
    }
    this.draft.add({ type: 'MatchResumed', seat: seat ?? null });
    return null;
  }

  #carryOut(seat: Seat, kind: OfferKind): void {
    const { draft } = this;
    const point = takebackPointOf(draft.match, seat);
    if (kind === 'DRAW') draft.add(agreedDraw(this.game, draft.match));
    else if (kind === 'PAUSE') draft.add({ type: 'MatchPaused', until: this.now + MAX_PAUSE_MS });
    else if (point) draft.add({ type: 'ActionsTakenBack', seat, to: point.version });
  }
}

function partiesTo({ accepted, awaited }: Offer): Seat[] {
  return [...accepted, ...awaited];
}
