import { dequal } from 'dequal/lite';
import type { GameOf, Tagged } from '../game/game';
import { firstRanked, ranksOf, type Outcome } from '../game/outcome';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import type { TableEvent, Waiting } from './events';
import { seatsOf, type Match } from './match';

interface Aftermath<State> {
  /** Null for the command that starts the match. */
  readonly before: Match<State> | null;
  readonly after: Match<State>;
  readonly actor: Seat | null;
  readonly now: number;
}

/** What follows from a command's events: the end of the match, a new turn, or other seats to wait for. */
export function settle<State>(game: GameOf<State, Tagged>, aftermath: Aftermath<State>): TableEvent | null {
  const { after, now } = aftermath;
  if (after.status !== 'ACTIVE') return null;

  const outcome = game.resign ? game.outcome(after.state) : outcomeWithResignations(game.outcome(after.state), after);
  if (outcome) return { type: 'MatchEnded', ...outcome, forfeited: forfeitedSeats(after), lobby: after.terms.lobby };

  const waiting = waitingFor(after, game.toAct(after.state));
  const { turnSeconds } = after.terms;
  if (turnSeconds !== null && beginsTurn(game, aftermath, waiting.toAct)) {
    return { type: 'TurnBegan', turn: after.clock.turn + 1, deadline: now + turnSeconds * 1000, ...waiting };
  }
  return dequal(waiting, after.waiting) ? null : { type: 'WaitingChanged', ...waiting };
}

/** A seat stays abandoned until its player has made up the lost turns, or a late return would keep a bot's win. */
export function forfeitedSeats(match: Match): Seat[] {
  return seatsOf(match).filter((seat) => {
    const { resigned, standIn, turnsOwed } = itemAt(match.attendance, seat);
    return resigned || standIn || turnsOwed > 0;
  });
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

/** For a game that knows nothing of resigning: those who resigned rank last, and the last player left wins. */
function outcomeWithResignations(played: Outcome | null, match: Match): Outcome | null {
  const staying = match.attendance.map(({ resigned }) => !resigned);
  if (staying.every(Boolean)) return played;
  if (!played && staying.filter(Boolean).length > 1) return null;

  const ranks = ranksOf(staying.map((stays, seat) => [Number(stays), -(played?.ranks[seat] ?? 0)]));
  return {
    reason: played?.reason ?? 'RESIGNATION',
    winners: firstRanked(ranks).filter((seat) => staying[seat]),
    ranks,
    scores: played?.scores ?? ranks.map(() => 0),
  };
}
