import { counted, itemAt, range, type SeatNames } from 'rollbook/engine';
import { BOARD_SIZE, isInPlay } from '../board/board';
import { COMMON_GOAL_CARDS } from '../goals/cards';
import type { PlayerView, ShelfieView } from '../play/view';
import { SHELF_COLUMNS } from '../shelf/shelf';
import { KINDS, letterOf, textOf } from '../tiles';

const BOARD_WIDTH = 23;
const PLAYER_WIDTH = 20;
const LONGEST_NAME = 16;
const KEY = KINDS.map((kind) => `${letterOf(kind)} ${kind.toLowerCase()}`).join('  ');

/** At most 80 columns by 24 lines. Rows and columns are labelled with the numbers that an action takes. */
export function render(view: ShelfieView, fullNameOf: SeatNames): string {
  const nameOf: SeatNames = (seat) => shortened(fullNameOf(seat));
  const players = view.players.map((player) => playerPanel(player, view, nameOf));
  return [
    headline(view, nameOf),
    ...sideBySide([boardPanel(view), goalsPanel(view)], BOARD_WIDTH),
    '',
    ...sideBySide(players, PLAYER_WIDTH),
  ].join('\n');
}

function headline({ players, toPlay, turn, firstToFill, chair, ending }: ShelfieView, nameOf: SeatNames): string {
  if (toPlay === null) {
    const { seat, score } = itemAt(
      players,
      players.findIndex(({ rank }) => rank === 1),
    );
    const how = ending === 'RESIGNATION' ? 'as the last player left' : `with ${counted(score.total, 'point')}`;
    return `The match is over. ${nameOf(seat)} won ${how}.`;
  }
  const stage = firstToFill === null ? `Turn ${turn}` : 'Last round';
  return `${stage}: ${nameOf(toPlay)} to play. ${nameOf(chair)} has the chair.`;
}

function boardPanel({ board, players }: ShelfieView): string[] {
  const rows = textOf(board).map((text, row) => {
    const cells = Array.from(text, (letter, column) => (isInPlay({ row, column }, players.length) ? letter : ' '));
    return `${row} ${cells.join(' ')}`;
  });
  return [`  ${range(BOARD_SIZE).join(' ')}`, ...rows];
}

function goalsPanel({ commonGoals, tilesInBag }: ShelfieView): string[] {
  const goals = commonGoals.flatMap(({ goal, tokens }) => {
    const { name, sentence } = COMMON_GOAL_CARDS[goal];
    return [`${name} (${tokens.length > 0 ? `tokens left: ${tokens.join(', ')}` : 'no tokens left'})`, sentence, ''];
  });
  return ['', ...goals, `${counted(tilesInBag, 'tile')} in the bag`, KEY];
}

function playerPanel(player: PlayerView, { toPlay }: ShelfieView, nameOf: SeatNames): string[] {
  const { seat, shelf, personalGoal, score, resigned, rank } = player;
  const rows = textOf(shelf).map((text, row) => `|${Array.from(text).join(' ')}| ${personalGoal?.pattern[row] ?? ''}`);
  const standing = resigned ? 'resigned' : rank === null ? '' : `rank ${rank}`;
  return [
    `${seat === toPlay ? '> ' : ''}${nameOf(seat)}`,
    ...rows,
    ` ${range(SHELF_COLUMNS).join(' ')}  ${personalGoal ? 'goal' : ''}`,
    `tokens ${score.tokens}`.padEnd(11) + (score.firstToFill > 0 ? `first ${score.firstToFill}` : ''),
    `groups ${score.groups}`.padEnd(11) + `goal ${score.personal ?? '?'}`,
    `total ${score.total}${score.personal === null ? '+?' : ''}`.padEnd(11) + standing,
  ];
}

function sideBySide(panels: readonly (readonly string[])[], width: number): string[] {
  const height = Math.max(...panels.map((lines) => lines.length));
  return range(height).map((line) =>
    panels
      .map((lines) => (lines[line] ?? '').padEnd(width))
      .join('')
      .trimEnd(),
  );
}

function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  // The cut may fall inside a surrogate pair.
  return `${name.slice(0, LONGEST_NAME - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
