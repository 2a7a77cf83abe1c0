import { isOut, type MatchProgress } from 'rollbook/client';
import { wordsOf } from 'rollbook/engine';
import { seatName } from '../menus/listings';
import { fitted } from '../screen/columns';
import { bold, dim, styled, type Line, type Span } from '../screen/text';
import { duration } from '../screen/words';
import { verdictOf } from './ending';

const HURRY_SECONDS = 15;

export function isViewerOut({ seat, seats }: MatchProgress): boolean {
  return seats.some((each) => each.index === seat && isOut(each));
}

type Seat = MatchProgress['seats'][number];

const running = (seconds: number) => styled(duration(seconds), seconds <= HURRY_SECONDS && 'red', 'bold');

/** `secondsLeft` is the time until the match's deadline, by which all that run are reckoned. */
function bankOf({ deadline }: MatchProgress, { millisecondsLeft, runsOutAt }: Seat, secondsLeft: number | null): Span {
  if (!runsOutAt || !deadline) return dim(duration(Math.ceil((millisecondsLeft ?? 0) / 1000)));
  return running((secondsLeft ?? 0) + Math.round((Date.parse(runsOutAt) - Date.parse(deadline)) / 1000));
}

const withBanks = ({ seats }: MatchProgress) => seats.filter((seat) => seat.account && seat.millisecondsLeft !== null);

export function clockLines(match: MatchProgress, secondsLeft: number | null): Line[] {
  return withBanks(match).map((seat) => [fitted(seatName(seat), 26), ' ', bankOf(match, seat, secondsLeft)]);
}

/** There is room for two banks: the viewer's own, and one that runs or else the next. */
function clocksOf(match: MatchProgress, secondsLeft: number | null): Span[] {
  const banks = withBanks(match);
  const rank = ({ index, runsOutAt }: Seat) => (index === match.seat ? 0 : runsOutAt || banks.length === 2 ? 1 : 2);
  const shown = banks.toSorted((one, other) => rank(one) - rank(other)).slice(0, 2);
  const times = shown.map((seat) => bankOf(match, seat, secondsLeft));
  const isOfABank = banks.some(({ runsOutAt }) => runsOutAt === match.deadline);
  if (secondsLeft !== null && !isOfABank && (banks.length === 0 || banks.some(({ runsOutAt }) => runsOutAt))) {
    times.unshift(running(secondsLeft));
  }
  return times.flatMap((time, index) => [index === 0 ? ' ' : dim(' | '), time]);
}

/** Whose turn it is, and the clock. */
export function statusOf(match: MatchProgress, secondsLeft: number | null): Line {
  const { status, seat, seats, toAct, offer, pause } = match;
  if (status !== 'ACTIVE') return bold(fitted(verdictOf(match), 32).trimEnd());
  if (isViewerOut(match)) return styled('You are out; the others play on', 'bold', 'yellow');
  if (pause) return styled(pause.until && seat != null ? 'Paused: O resumes' : 'Paused', 'bold', 'yellow');
  const clock = clocksOf(match, secondsLeft);
  if (seat != null && offer?.awaited.includes(seat)) {
    return [styled(` ${wordsOf(offer.kind)}? O answers `, 'bold', 'cyan', 'inverse'), ...clock];
  }
  if (seat != null && seats[seat]?.standIn) return [styled('A bot plays for you until you act', 'yellow'), ...clock];
  if (seat != null && toAct.includes(seat)) return [styled(' Your turn ', 'bold', 'yellow', 'inverse'), ...clock];
  const names = seats.filter(({ index }) => toAct.includes(index)).map(seatName);
  return [dim(seat == null ? 'Watching: ' : ''), `${fitted(names.join(', '), 20).trimEnd()} to play`, ...clock];
}
