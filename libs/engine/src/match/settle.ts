import { dequal } from 'dequal/lite';
import type { GameOf, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import { checkedOutcome, checkedTimeLimit, checkedToAct } from './checked-results';
import { banksAt, earningIncrement, peopleAwaited } from './clock';
import { endingOf } from './ending';
import type { TableEvent, Waiting } from './events';
import type { Match } from './match';

interface Aftermath<State> {
  /** Null for the command that starts the match. */
  readonly before: Match<State> | null;
  readonly after: Match<State>;
  readonly actor: Seat | null;
  readonly now: number;
  readonly unchecked: boolean | undefined;
}

/** What follows from a command's events: the end of the match, a new turn, or other seats to wait for. */
export function settle<State>(game: GameOf<State, Tagged>, aftermath: Aftermath<State>): TableEvent | null {
  const { before, after, unchecked } = aftermath;
  if (after.status !== 'ACTIVE') return null;

  const played = unchecked ? game.outcome(after.state) : checkedOutcome(game, after);
  const ending = endingOf(game, after, played, before !== null && hasFlagFallen(before, after));
  if (ending || after.pause) return ending;

  const waiting = waitingFor(after, unchecked ? game.toAct(after.state) : checkedToAct(game, after));
  const { terms, clock } = after;
  if ((terms.turnSeconds !== null || terms.clock) && beginsTurn(game, aftermath, waiting.toAct)) {
    const seconds = checkedTimeLimit(game, after) ?? terms.turnSeconds;
    const limit = seconds === null ? null : aftermath.now + Math.ceil(seconds * 1000);
    const time = timeOf(aftermath, waiting, limit, true);
    return { type: 'TurnBegan', turn: clock.turn + 1, ...time, ...waiting };
  }
  if (dequal(waiting, after.waiting)) return null;
  const turnLeft = before?.pause?.turnLeft ?? null;
  if (turnLeft === null && (!terms.clock || clock.timedOut)) return { type: 'WaitingChanged', ...waiting };
  const time = timeOf(aftermath, waiting, turnLeft === null ? clock.limit : aftermath.now + turnLeft, false);
  return { type: 'WaitingChanged', ...waiting, turn: clock.turn, ...time };
}

/** `limit` is the end of the turn's own time, which a match with a clock has only if its game gives one. */
function timeOf({ after, now }: Aftermath<unknown>, waiting: Waiting, limit: number | null, turnIsOver: boolean) {
  if (!after.terms.clock) return { deadline: limit ?? now };
  const { seconds, increment } = after.terms.clock;
  const earning = earningIncrement(after.clock).filter((seat) => turnIsOver || !waiting.toAct.includes(seat));
  const banks = banksAt(after.clock, now).map((left, seat) => left + (earning.includes(seat) ? increment * 1000 : 0));
  const ends = [...peopleAwaited(waiting).map((seat) => now + itemAt(banks, seat)), ...(limit === null ? [] : [limit])];
  // Bots spend no bank, but their turn must end too.
  const deadline = ends.length > 0 ? Math.min(...ends) : now + seconds * 1000;
  return { deadline, banks, ...(limit !== null && { limit }) };
}

function hasFlagFallen(before: Match, { attendance }: Match): boolean {
  return attendance.some(({ outOfTime }, seat) => outOfTime && !itemAt(before.attendance, seat).outOfTime);
}

function beginsTurn<State>(
  game: GameOf<State, Tagged>,
  { before, after, actor }: Aftermath<State>,
  toAct: readonly Seat[],
): boolean {
  if (!before) return true;
  if (before.pause) return before.pause.gameChanged;
  // Only a takeback stops the clock, and leaves the turn neither timed out nor paused.
  if (after.clock.deadline === null && !after.clock.timedOut) return true;
  if (game.turn) return game.turn(before.state) !== game.turn(after.state);
  return toAct.some((seat) => seat === actor || !before.waiting.toAct.includes(seat));
}

function waitingFor(match: Match, toAct: readonly Seat[]): Waiting {
  const isBot = (seat: Seat) =>
    itemAt(match.terms.seats, seat).account === null || itemAt(match.attendance, seat).resigned;
  return {
    toAct: [...toAct],
    bots: toAct.filter(isBot),
    standIns: toAct.filter((seat) => !isBot(seat) && itemAt(match.attendance, seat).standIn),
  };
}
