import type { GameOf, MatchConfig, Tagged } from '../game/game';
import type { Outcome } from '../game/outcome';
import { range, updateAt } from '../lists';
import type { Seat } from '../viewer';
import type { Cause } from './commands';
import type { AbortReason, MatchEvent, Terms, Waiting } from './events';
import { shownOutcome } from './results';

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

export interface Clock {
  readonly turn: number;
  readonly deadline: number | null;
  /** When the turn began, or was last extended. */
  readonly runningSince: number;
  readonly timedOut: boolean;
  /** The seats whose players have acted in this turn. */
  readonly acted: readonly Seat[];
  /** The seats whose stand-ins have acted in this turn. */
  readonly covered: readonly Seat[];
}

export interface Attendance {
  /** Whether its player has ever acted in person. */
  readonly moved: boolean;
  readonly missedTurns: number;
  readonly standIn: boolean;
  /** The turns that it missed before a stand-in came and those that the stand-in played, less those that the player has played since. */
  readonly turnsOwed: number;
  readonly resigned: boolean;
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
  const match = { ...(cause ? withPresence(before, cause) : before), version, updatedAt: at };
  const { clock } = match;

  switch (event.type) {
    case 'Played':
      return { ...match, state: game.evolve(match.state, event.event) };
    case 'TurnBegan': {
      const { type, turn, deadline, ...waiting } = event;
      return { ...match, waiting, clock: startedClock(turn, deadline, at) };
    }
    case 'WaitingChanged': {
      const { type, ...waiting } = event;
      return { ...match, waiting };
    }
    case 'TurnTimedOut':
      return event.missed.reduce<Match<State>>(
        (next, seat) => attending(next, seat, ({ missedTurns }) => ({ missedTurns: missedTurns + 1 })),
        { ...match, clock: { ...clock, deadline: null, timedOut: true } },
      );
    case 'DeadlineExtended':
      return { ...match, clock: { ...clock, deadline: event.deadline, runningSince: at } };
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
      return attending(match, event.seat, () => ({ resigned: true }));
    case 'MatchEnded': {
      const { type, forfeited, lobby, ...outcome } = event;
      const shown = shownOutcome(outcome, forfeited, match.terms.seats.length);
      return { ...stopped(match), status: 'FINISHED', outcome: shown, forfeited };
    }
    case 'MatchAborted':
      return { ...stopped(match), status: 'ABORTED', abortReason: event.reason, forfeited: event.forfeited };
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
    clock: startedClock(0, null, at),
    attendance: terms.seats.map(() => ({
      moved: false,
      missedTurns: 0,
      standIn: false,
      turnsOwed: 0,
      resigned: false,
    })),
    buildChanges: 0,
    state,
  };
}

function startedClock(turn: number, deadline: number | null, at: number): Clock {
  return { turn, deadline, runningSince: at, timedOut: false, acted: [], covered: [] };
}

function stopped<State>(match: Match<State>): Match<State> {
  return { ...match, waiting: NOBODY, clock: { ...match.clock, deadline: null } };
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
  return match.status === 'ACTIVE' && game.mayAct !== undefined && game.mayAct(match.state).includes(seat);
}

export function seatsOf(match: Match): Seat[] {
  return range(match.terms.seats.length);
}

export function seatOfAccount(match: Match, account: string): Seat | null {
  const seat = match.terms.seats.findIndex((entrant) => entrant.account === account);
  return seat < 0 ? null : seat;
}
