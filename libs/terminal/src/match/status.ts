import { isOut, type MatchProgress } from 'rollbook/client';
import { seatName } from '../menus/listings';
import { fitted } from '../screen/columns';
import { bold, dim, styled, type Line } from '../screen/text';
import { duration } from '../screen/words';
import { verdictOf } from './ending';

const HURRY_SECONDS = 15;

export function isViewerOut({ seat, seats }: MatchProgress): boolean {
  return seats.some((each) => each.index === seat && isOut(each));
}

/** Whose turn it is, and the clock. */
export function statusOf(match: MatchProgress, secondsLeft: number | null): Line {
  const { status, seat, seats, toAct } = match;
  if (status !== 'ACTIVE') return bold(fitted(verdictOf(match), 32).trimEnd());
  if (isViewerOut(match)) return styled('You are out; the others play on', 'bold', 'yellow');
  const clock =
    secondsLeft === null ? '' : styled(` ${duration(secondsLeft)}`, secondsLeft <= HURRY_SECONDS && 'red', 'bold');
  if (seat != null && seats[seat]?.standIn) return [styled('A bot plays for you until you act', 'yellow'), clock];
  if (seat != null && toAct.includes(seat)) return [styled(' Your turn ', 'bold', 'yellow', 'inverse'), clock];
  const names = seats.filter(({ index }) => toAct.includes(index)).map(seatName);
  return [dim(seat == null ? 'Watching: ' : ''), `${fitted(names.join(', '), 20).trimEnd()} to play`, clock];
}
