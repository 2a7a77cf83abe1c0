import type { Seat } from '../viewer';
import type { Waiting } from './events';

/** One seat's time, in a match with a clock. */
export interface Bank {
  /** In milliseconds, when its time last stopped or started. */
  readonly left: number;
  /** Null while it stands still. */
  readonly runningSince: number | null;
}

export interface Clock {
  readonly turn: number;
  /** When time next runs out, of the turn or of a bank. */
  readonly deadline: number | null;
  /** When the deadline was last set. */
  readonly runningSince: number;
  readonly timedOut: boolean;
  /** The seats whose players have acted in this turn. */
  readonly acted: readonly Seat[];
  /** The seats whose stand-ins have acted in this turn. */
  readonly covered: readonly Seat[];
  /** The seats that have had their increment for this turn. */
  readonly credited: readonly Seat[];
  /** With banks: when the turn times out by the game's own limit. */
  readonly limit: number | null;
  /** By seat. None with a time for each turn. */
  readonly banks: readonly Bank[];
}

/** What an event says of the time. */
interface Setting {
  readonly deadline: number;
  readonly banks?: readonly number[];
  readonly limit?: number;
}

export function firstClock(at: number, banks: readonly number[]): Clock {
  return {
    turn: 0,
    deadline: null,
    runningSince: at,
    timedOut: false,
    acted: [],
    covered: [],
    credited: [],
    limit: null,
    banks: standing(banks),
  };
}

/** Only these spend their banks: a bot's time is the server's. */
export function peopleAwaited({ toAct, bots, standIns }: Waiting): Seat[] {
  return toAct.filter((seat) => !bots.includes(seat) && !standIns.includes(seat));
}

/** When a bank will be empty, or null while it stands still. */
export function emptyAt({ left, runningSince }: Bank): number | null {
  return runningSince === null ? null : runningSince + left;
}

/** When a seat's time runs out, if the match waits for it. */
export function deadlineFor({ deadline, banks, limit }: Clock, seat: Seat): number | null {
  const bank = banks[seat];
  const empty = bank ? emptyAt(bank) : null;
  return empty === null ? deadline : Math.min(empty, limit ?? empty);
}

/** By seat. No bank is spent after the deadline, so a timer that fires late costs the other seats nothing. */
export function banksAt({ banks, deadline }: Clock, now: number): number[] {
  const until = Math.min(now, deadline ?? now);
  return banks.map(({ left, runningSince }) => left - Math.max(0, until - (runningSince ?? until)));
}

/** The seats whose banks have run empty. */
export function flagsDue({ banks, deadline }: Clock, now: number): Seat[] {
  if (deadline === null || now < deadline) return [];
  return banks.flatMap((bank, seat) => (emptyAt(bank) === deadline ? seat : []));
}

export function withTurnBegun(clock: Clock, event: Setting & Waiting & { turn: number }, at: number): Clock {
  const { turn, deadline, limit = null } = event;
  const banks = event.banks ? restated(clock, event.banks, event, at, clock.acted) : clock.banks;
  return { turn, deadline, runningSince: at, timedOut: false, acted: [], covered: [], credited: [], limit, banks };
}

/** Within a turn. */
export function withTimeSet(clock: Clock, { deadline, banks, limit }: Setting, waiting: Waiting, at: number): Clock {
  if (!banks) return { ...clock, deadline, runningSince: at };
  const credited = [...clock.credited, ...earningIncrement(clock).filter((seat) => !waiting.toAct.includes(seat))];
  const restatedBanks = restated(clock, banks, waiting, at, []);
  return { ...clock, deadline, runningSince: at, credited, limit: limit ?? null, banks: restatedBanks };
}

export function withTimeStopped(clock: Clock, at: number, banks: readonly number[] = banksAt(clock, at)): Clock {
  return { ...clock, deadline: null, limit: null, banks: standing(banks) };
}

/** The seats that get their increment once their turn is over. A turn without an action earns none. */
export function earningIncrement({ acted, credited, banks }: Clock): Seat[] {
  return acted.filter((seat) => banks[seat]?.runningSince != null && !credited.includes(seat));
}

function standing(banks: readonly number[]): Bank[] {
  return banks.map((left) => ({ left, runningSince: null }));
}

/** A bank that simply runs on stays as it is. */
function restated(clock: Clock, banks: readonly number[], waiting: Waiting, at: number, anew: readonly Seat[]): Bank[] {
  const running = peopleAwaited(waiting);
  return banks.map((left, seat) => {
    if (!running.includes(seat)) return { left, runningSince: null };
    const old = clock.banks[seat];
    return old && emptyAt(old) === at + left && !anew.includes(seat) ? old : { left, runningSince: at };
  });
}
