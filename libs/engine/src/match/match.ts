import type { GameOf, MatchConfig, Tagged } from '../game/game';
import type { Outcome } from '../game/outcome';
import { itemAt, range, updateAt } from '../lists';
import type { Seat } from '../viewer';
import { firstClock, withTimeSet, withTimeStopped, withTurnBegun, type Clock } from './clock';
import type { Cause } from './commands';
import type { AbortReason, MatchEvent, OfferKind, Terms, Waiting } from './events';
import { shownOutcome } from './results';
import { pointsAfter, takebackPointOf, type TakebackPoint } from './takebacks';

export const MATCH_STATUSES = ['ACTIVE', 'FINISHED', 'ABORTED'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

/** One event in its place in a match. */
export interface Entry<Event extends Tagged = Tagged> {
  readonly version: number;
  readonly at: number;
  readonly event: MatchEvent<Event>;
  /** On the first event of each command. */
  readonly cause: Cause | null;
}

export interface Attendance {
  /** Whether its player has ever acted in person. */
  readonly moved: boolean;
  readonly missedTurns: number;
  readonly standIn: boolean;
  /** The turns that it missed before a stand-in came and those that the stand-in played, less those that the player has played since. */
  readonly turnsOwed: number;
  /** Whether one of its turns has ever timed out. */
  readonly timedOut: boolean;
  /** Whether its player has left for good, also by running out of time. */
  readonly resigned: boolean;
  readonly outOfTime: boolean;
}

export interface Offer {
  readonly kind: OfferKind;
  readonly seat: Seat;
  /** That of the event which made it. */
  readonly version: number;
  /** With the seat that made it. */
  readonly accepted: readonly Seat[];
  readonly awaited: readonly Seat[];
}

export interface Pause {
  /** Null for an admin's, which only an admin ends. */
  readonly until: number | null;
  /** The milliseconds that were left of the turn's own time, if it has any. */
  readonly turnLeft: number | null;
  /** Whether the game has had events meanwhile, such as for a resignation. It then resumes with a new turn. */
  readonly gameChanged: boolean;
}

export interface Match<State = unknown> {
  readonly terms: Terms;
  readonly version: number;
  readonly startedAt: number;
  readonly updatedAt: number;
  readonly status: MatchStatus;
  /** With the seats that forfeited ranked last. */
  readonly outcome: Outcome | null;
  readonly abortReason: AbortReason | null;
  /** Empty until the match has ended. */
  readonly forfeited: readonly Seat[];
  readonly waiting: Waiting;
  readonly clock: Clock;
  readonly attendance: readonly Attendance[];
  readonly offer: Offer | null;
  /** The offers that each seat has made since its turn last came. */
  readonly offered: readonly Pick<Offer, 'kind' | 'seat'>[];
  readonly pause: Pause | null;
  /** At most one for each seat. */
  readonly takebackPoints: readonly TakebackPoint<State>[];
  /** How often it was moved to another build while in play. */
  readonly buildChanges: number;
  readonly state: State;
}

export const NOBODY: Waiting = { toAct: [], bots: [], standIns: [] };

export function configOf(terms: Terms, game: GameOf<unknown, Tagged>): MatchConfig<unknown> {
  return {
    // Parsed again, so that an option added later has its default in an older match.
    options: game.schemas.options.parse(terms.options),
    seats: terms.seats.map(({ host, seniority }) => ({ host, seniority })),
    rulesVersion: terms.rulesVersion,
  };
}

/** The match after one more entry. Before the first there is no match. */
export function evolveMatch<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  before: Match<State> | null,
  { version, at, event, cause }: Entry<Event>,
): Match<State> {
  if (event.type === 'MatchStarted') {
    const { type, ...terms } = event;
    return opened(terms, at, game.initial(configOf(terms, game)));
  }
  if (!before) throw new Error('A match must begin with MatchStarted.');
  const takebackPoints = cause ? pointsAfter(before, cause, at) : before.takebackPoints;
  const match = { ...(cause ? withPresence(before, cause) : before), version, updatedAt: at, takebackPoints };
  const { clock } = match;

  switch (event.type) {
    case 'Played':
      return {
        ...match,
        state: game.evolve(match.state, event.event),
        pause: match.pause && { ...match.pause, gameChanged: true },
      };
    case 'TurnBegan': {
      const { toAct, bots, standIns } = event;
      const offered = offeredWithout(match, toAct);
      return { ...match, waiting: { toAct, bots, standIns }, clock: withTurnBegun(clock, event, at), offered };
    }
    case 'WaitingChanged': {
      const { toAct, bots, standIns, deadline } = event;
      const before = match.waiting.toAct;
      // After a pause the match waits for nobody, and those who are awaited again have no new turn.
      const newcomers = before.length === 0 ? [] : toAct.filter((seat) => !before.includes(seat));
      return {
        ...match,
        waiting: { toAct, bots, standIns },
        clock: deadline === undefined ? clock : withTimeSet(clock, { ...event, deadline }, event, at),
        offered: offeredWithout(match, newcomers),
      };
    }
    case 'TurnTimedOut':
      return event.seats.reduce<Match<State>>(
        (next, seat) =>
          attending(next, seat, ({ missedTurns }) => ({
            timedOut: true,
            missedTurns: missedTurns + Number(event.missed.includes(seat)),
          })),
        { ...match, clock: { ...withTimeStopped(clock, at), timedOut: true } },
      );
    case 'DeadlineExtended':
      return { ...match, clock: withTimeSet(clock, event, match.waiting, at) };
    case 'BuildChanged':
      return { ...match, buildChanges: match.buildChanges + 1 };
    case 'BotStoodIn':
      return attending(match, event.seat, ({ turnsOwed, missedTurns }) => ({
        standIn: true,
        turnsOwed: turnsOwed + missedTurns,
      }));
    case 'PlayerReturned':
      return attending(match, event.seat, () => ({ standIn: false, missedTurns: 0 }));
    case 'SeatResigned':
    case 'FlagFell':
      return withLeaver(match, event.seat, event.type === 'FlagFell');
    case 'OfferMade': {
      const { kind, seat, asked } = event;
      const offer = asked.length === 0 ? null : { kind, seat, version, accepted: [seat], awaited: asked };
      return { ...match, offer, offered: [...match.offered, { kind, seat }] };
    }
    case 'OfferAccepted': {
      const { offer } = match;
      const awaited = offer?.awaited.filter((seat) => seat !== event.seat) ?? [];
      if (!offer || awaited.length === 0) return { ...match, offer: null };
      return { ...match, offer: { ...offer, accepted: [...offer.accepted, event.seat], awaited } };
    }
    case 'OfferDeclined':
    case 'OfferLapsed':
      return { ...match, offer: null };
    case 'ActionsTakenBack':
      return takenBack(match, event.seat);
    case 'MatchPaused':
      return paused(match, event.until);
    case 'MatchResumed':
      return { ...match, pause: null };
    case 'MatchEnded': {
      const { type, forfeited, lobby, tournament, noShows, ...outcome } = event;
      const shown = shownOutcome(outcome, forfeited, match.terms.seats.length);
      return { ...ended(match), status: 'FINISHED', outcome: shown, forfeited };
    }
    case 'MatchAborted':
      return { ...ended(match), status: 'ABORTED', abortReason: event.reason, forfeited: event.forfeited };
  }
}

function opened<State>(terms: Terms, at: number, state: State): Match<State> {
  return {
    terms,
    version: 1,
    startedAt: at,
    updatedAt: at,
    status: 'ACTIVE',
    outcome: null,
    abortReason: null,
    forfeited: [],
    waiting: NOBODY,
    clock: firstClock(
      at,
      terms.seats.flatMap(() => (terms.clock ? terms.clock.seconds * 1000 : [])),
    ),
    attendance: terms.seats.map(() => ({
      moved: false,
      missedTurns: 0,
      standIn: false,
      turnsOwed: 0,
      timedOut: false,
      resigned: false,
      outOfTime: false,
    })),
    offer: null,
    offered: [],
    pause: null,
    takebackPoints: [],
    buildChanges: 0,
    state,
  };
}

function stopped<State>(match: Match<State>): Match<State> {
  return { ...match, waiting: NOBODY, clock: withTimeStopped(match.clock, match.updatedAt) };
}

function ended<State>(match: Match<State>): Match<State> {
  return { ...stopped(match), offer: null, pause: null, takebackPoints: [] };
}

/** A seat whose turn has come may make the same offers again. */
function offeredWithout({ offered }: Match, seats: readonly Seat[]): Match['offered'] {
  return offered.length === 0 ? offered : offered.filter(({ seat }) => !seats.includes(seat));
}

/** The game has been told that the seat has left, which no takeback may undo. */
function withLeaver<State>(match: Match<State>, seat: Seat, outOfTime: boolean): Match<State> {
  return attending({ ...match, takebackPoints: [] }, seat, () => ({ resigned: true, outOfTime }));
}

function takenBack<State>(match: Match<State>, seat: Seat): Match<State> {
  const point = takebackPointOf(match, seat);
  if (!point) throw new Error(`Seat ${seat} has no action to take back.`);
  return {
    ...match,
    state: point.state,
    clock: withTimeStopped(match.clock, match.updatedAt, point.banks),
    takebackPoints: match.takebackPoints.filter(({ version }) => version < point.version),
  };
}

function paused<State>(match: Match<State>, until: number | null): Match<State> {
  const { pause, clock, terms, updatedAt } = match;
  if (pause) return { ...match, pause: { ...pause, until } };
  const turnEnds = terms.clock ? clock.limit : clock.deadline;
  const turnLeft = turnEnds === null ? null : Math.max(0, turnEnds - updatedAt);
  return { ...stopped(match), pause: { until, turnLeft, gameChanged: false } };
}

/** Notes who plays a seat's turn. A player who acts has not missed it, even if its time runs out later. */
function withPresence<State>(match: Match<State>, { command }: Cause): Match<State> {
  if (command.type !== 'Act') return match;
  const { seat, by } = command;
  const { acted, covered } = match.clock;
  if (by === 'PLAYER' && !acted.includes(seat)) {
    const clock = { ...match.clock, acted: [...acted, seat] };
    return attending({ ...match, clock }, seat, ({ turnsOwed }) => ({
      moved: true,
      missedTurns: 0,
      turnsOwed: Math.max(0, turnsOwed - 1),
    }));
  }
  if (by === 'BOT' && match.waiting.standIns.includes(seat) && !covered.includes(seat)) {
    const clock = { ...match.clock, covered: [...covered, seat] };
    return attending({ ...match, clock }, seat, ({ turnsOwed }) => ({ turnsOwed: turnsOwed + 1 }));
  }
  return match;
}

function attending<State>(
  match: Match<State>,
  seat: Seat,
  change: (attendance: Attendance) => Partial<Attendance>,
): Match<State> {
  return { ...match, attendance: updateAt(match.attendance, seat, (old) => ({ ...old, ...change(old) })) };
}

export function mayActNow<State>(game: GameOf<State, Tagged>, match: Match<State>, seat: Seat): boolean {
  if (match.waiting.toAct.includes(seat)) return true;
  return (
    match.status === 'ACTIVE' && !match.pause && game.mayAct !== undefined && game.mayAct(match.state).includes(seat)
  );
}

export function isPlayedInPerson({ terms, attendance }: Match, seat: Seat): boolean {
  const { resigned, standIn } = itemAt(attendance, seat);
  return itemAt(terms.seats, seat).account !== null && !resigned && !standIn;
}

export function seatsOf(match: Match): Seat[] {
  return range(match.terms.seats.length);
}

export function seatOfAccount(match: Match, account: string): Seat | null {
  const seat = match.terms.seats.findIndex((entrant) => entrant.account === account);
  return seat < 0 ? null : seat;
}
