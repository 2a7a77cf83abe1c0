import { counted, itemAt, listed, type Seat, type SeatNames } from 'rollbook/engine';
import { holdingAt, type Board } from '../board';
import type { Point } from '../map/chart';
import { placeName } from '../map/territories';
import { startColumn, textMap } from '../map/text-map';
import type { Ending, PlayerView, View } from '../schemas/view';
import { describeCard, describeMission } from './describe';

const PEACE_WARNING_ROUNDS = 5;

const ENDINGS: Readonly<Record<Ending['reason'], string>> = {
  CONQUEST: 'by conquest',
  MISSION: 'by a mission',
  RESIGNATION: 'by resignation',
  LAST_PLAYER_LEFT: 'as the last player left',
  PEACE: 'when peace came',
};

export function render(view: View, nameOf: SeatNames): string {
  return [
    headline(view, nameOf),
    ...mapLines(view.board),
    ...view.players.map((player) => playerLine(view, player, nameOf)),
    ...view.players.flatMap((player) => secretLines(view, player, nameOf)),
  ].join('\n');
}

function headline(view: View, nameOf: SeatNames): string {
  const { ending, round, currentSeat, roundsToPeace } = view;
  if (ending) {
    const { winners, reason } = ending;
    return `Round ${round}: ${listed(winners.map(nameOf))} ${winners.length > 1 ? 'drew' : 'won'} ${ENDINGS[reason]}.`;
  }
  if (currentSeat === null) return `Placing. ${nameOf(view.firstSeat)} will take the first turn.`;
  const peace =
    roundsToPeace <= PEACE_WARNING_ROUNDS
      ? ` Peace in ${counted(roundsToPeace, 'round')}, unless someone attacks.`
      : '';
  return `Round ${round}: ${nameOf(currentSeat)} to play.${peace}`;
}

function mapLines(board: Board): string[] {
  const lines = [...textMap().lines];
  function write(middle: Point, text: string) {
    const line = itemAt(lines, middle.y);
    const start = startColumn(middle, text.length);
    lines[middle.y] = line.slice(0, start) + text + line.slice(start + text.length);
  }
  for (const { territory, x, y } of textMap().labels) {
    const { owner, units } = holdingAt(board, territory);
    write({ x, y }, placeName(territory));
    write({ x, y: y + 1 }, `${markOf(owner)} ${units}`);
  }
  return lines.map((line) => line.trimEnd());
}

function playerLine({ currentSeat }: View, player: PlayerView, nameOf: SeatNames): string {
  const { seat, status, territories, units, reserve, cardCount, nextTrade } = player;
  const who = `${seat === currentSeat ? '>' : ' '}${markOf(seat)} ${nameOf(seat)}`;
  if (status === 'ELIMINATED' || status === 'RESIGNED') return `${who}: ${status.toLowerCase()}`;
  const forces = `${counted(territories, 'territory', 'territories')}, ${counted(units, 'unit')}, ${reserve} in reserve`;
  return `${who}: ${forces}, ${status === 'PLACING' ? 'placing' : `${counted(cardCount, 'card')}, trade ${nextTrade}`}`;
}

function secretLines({ board }: View, { seat, hand, mission }: PlayerView, nameOf: SeatNames): string[] {
  const lines = hand?.length ? wrapped(`${markOf(seat)} cards:`, hand.map(describeCard)) : [];
  if (!mission) return lines;
  lines.push(` ${markOf(seat)} mission: ${describeMission(mission, nameOf)}`);
  // The picture does not show regions, so name what is left to take.
  const wanted = mission.type === 'HoldRegions' ? mission.territories : [];
  const missing = wanted.filter((territory) => holdingAt(board, territory).owner !== seat);
  return missing.length === 0 ? lines : [...lines, ...wrapped('    to take:', missing.map(placeName))];
}

function wrapped(title: string, items: readonly string[]): string[] {
  const lines: string[] = [];
  let line = ` ${title}`;
  for (const [index, item] of items.entries()) {
    const word = index < items.length - 1 ? ` ${item},` : ` ${item}`;
    if (line.length + word.length > textMap().width) {
      lines.push(line);
      line = ' '.repeat(title.length + 1);
    }
    line += word;
  }
  return [...lines, line];
}

/** A letter, because a digit would run together with the number of units. */
function markOf(owner: Seat | null): string {
  return `[${owner === null ? '-' : 'ABCD'.charAt(owner)}]`;
}
