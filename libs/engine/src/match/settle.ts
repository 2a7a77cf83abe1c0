import { dequal } from 'dequal/lite';
import type { GameOf, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import { checkedOutcome, checkedTimeLimit, checkedToAct } from './checked-results';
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
  const { after, now, unchecked } = aftermath;
  if (after.status !== 'ACTIVE') return null;

  const ending = endingOf(game, after, unchecked ? game.outcome(after.state) : checkedOutcome(game, after));
  if (ending) return ending;

  const waiting = waitingFor(after, unchecked ? game.toAct(after.state) : checkedToAct(game, after));
  const { turnSeconds } = after.terms;
  if (turnSeconds !== null && beginsTurn(game, aftermath, waiting.toAct)) {
    const deadline = now + Math.ceil((checkedTimeLimit(game, after) ?? turnSeconds) * 1000);
    return { type: 'TurnBegan', turn: after.clock.turn + 1, deadline, ...waiting };
  }
  return dequal(waiting, after.waiting) ? null : { type: 'WaitingChanged', ...waiting };
}

function beginsTurn<State>(
  game: GameOf<State, Tagged>,
  { before, after, actor }: Aftermath<State>,
  toAct: readonly Seat[],
): boolean {
  if (!before) return true;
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
