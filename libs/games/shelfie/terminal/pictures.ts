import { range } from 'rollbook/engine';
import { bold, dim, styled, wrapped, type Line, type Span, type Style } from 'rollbook/terminal';
import {
  COMMON_GOAL_CARDS,
  isInPlay,
  kindOfLetter,
  KINDS,
  letterOf,
  PERSONAL_POINTS,
  roomIn,
  sameCell,
  SHELF_COLUMNS,
  SHELF_ROWS,
  type Cell,
  type Kind,
  type PlayerView,
  type ShelfieView,
  type Tile,
} from '../rules';

const FILLS: Record<Kind, Style> = {
  CAT: 'onGreen',
  BOOK: 'onGrey',
  GAME: 'onYellow',
  FRAME: 'onBlue',
  TROPHY: 'onCyan',
  PLANT: 'onMagenta',
};
const INKS: Record<Kind, Style> = {
  CAT: 'green',
  BOOK: 'grey',
  GAME: 'yellow',
  FRAME: 'blue',
  TROPHY: 'cyan',
  PLANT: 'magenta',
};

const tileSpan = (kind: Kind): Span => styled(` ${letterOf(kind)} `, FILLS[kind]);

export interface Picking {
  readonly cursor: Cell | null;
  readonly picked: readonly Cell[];
  /** The tiles that can be added. Null when nobody here is picking. */
  readonly free: readonly Cell[] | null;
}

/** Brackets are the cursor and parentheses a picked tile. A tile that cannot be added is a small letter. */
export function boardLines({ board, players }: ShelfieView, { cursor, picked, free }: Picking): Line[] {
  function cellSpan(tile: Tile | null, cell: Cell): Span {
    const among = (cells: readonly Cell[]) => cells.some((other) => sameCell(other, cell));
    const [isCursor, isPicked] = [cursor !== null && sameCell(cursor, cell), among(picked)];
    const [left, right] = isPicked ? (isCursor ? ['{', '}'] : ['(', ')']) : isCursor ? ['[', ']'] : [' ', ' '];
    if (!tile) return styled(left + (isInPlay(cell, players.length) ? '·' : ' ') + right, isCursor ? 'bold' : 'dim');
    const letter = letterOf(tile.kind);
    if (free && !isPicked && !among(free))
      return styled(left + letter.toLowerCase() + right, INKS[tile.kind], isCursor && 'bold');
    return styled(left + letter + right, FILLS[tile.kind], (isCursor || isPicked) && 'bold', isPicked && 'inverse');
  }
  return board.map((tiles, row) => tiles.map((tile, column) => cellSpan(tile, { row, column })));
}

export interface Drop {
  readonly column: number;
  readonly tiles: readonly Tile[];
}

/** The player's own shelf: the personal goal is in small letters, and the tiles about to fall are in parentheses. */
export function ownShelfLines({ shelf, personalGoal }: PlayerView, drop: Drop | null): Line[] {
  function cellSpan(tile: Tile | null, row: number, column: number): Span {
    const wanted = kindOfLetter(personalGoal?.pattern[row]?.charAt(column) ?? '');
    const falling = drop?.column === column && !tile ? drop.tiles[roomIn(shelf, column) - 1 - row] : undefined;
    if (falling)
      return styled(
        `(${letterOf(falling.kind)}${wanted === falling.kind ? '*' : ')'}`,
        FILLS[falling.kind],
        'bold',
        'inverse',
      );
    if (tile) return styled(` ${letterOf(tile.kind)}${wanted === tile.kind ? '*' : ' '}`, FILLS[tile.kind]);
    return wanted ? styled(` ${letterOf(wanted).toLowerCase()} `, INKS[wanted]) : dim(' · ');
  }
  return [
    ...shelf.map((tiles, row) => [dim('│'), ...tiles.map((tile, column) => cellSpan(tile, row, column)), dim('│')]),
    [dim('└'), ...range(SHELF_COLUMNS).map((column) => (drop?.column === column ? bold('─▲─') : dim('───'))), dim('┘')],
  ];
}

export function shelfLines({ shelf }: PlayerView): Line[] {
  const cellSpan = (tile: Tile | null) => (tile ? styled(`${letterOf(tile.kind)} `, FILLS[tile.kind]) : dim('· '));
  return [
    ...shelf.map((tiles) => [dim('│'), ...tiles.map(cellSpan), dim('│')]),
    dim(`└${'──'.repeat(SHELF_COLUMNS)}┘`),
  ];
}

export function scoreLines({ score, tokens, resigned }: PlayerView): Line[] {
  const won = tokens.length > 0 ? ` won ${tokens.map(({ points }) => points).join(', ')}` : '';
  return [
    [bold(` ${score.total}`), dim(score.personal === null ? '+? pts' : ' pts')],
    styled(resigned ? ' resigned' : won, 'yellow'),
  ];
}

export function goalLines({ commonGoals }: ShelfieView, mine: PlayerView | undefined, width: number): Line[] {
  const common = commonGoals.flatMap(({ goal, tokens }) => {
    const { name, sentence } = COMMON_GOAL_CARDS[goal];
    const met = mine?.tokens.some((token) => token.goal === goal);
    return [
      [bold(name), styled(met ? ' won' : ` ${tokens.join(' ')}`, met ? 'green' : 'yellow')],
      ...wrapped(sentence, width).map(dim),
    ];
  });
  return mine?.personalGoal ? [...common, [bold('Your goal'), ` ${mine.personalGoal.matches} of 6 in place`]] : common;
}

/** Each common goal with a shelf that meets it, and what the letters and the personal goal mean. */
export function goalExamples({ commonGoals }: ShelfieView): Line[] {
  const examples = commonGoals.map(({ goal }) => COMMON_GOAL_CARDS[goal]);
  const width = 34;
  const exampleRow = (letters: string) => [
    ...Array.from(letters, kindOfLetter).map((kind) => (kind ? tileSpan(kind) : dim(' · '))),
    ' '.repeat(width - 3 * SHELF_COLUMNS),
  ];
  return [
    examples.map(({ name }) => bold(name.padEnd(width))),
    ...range(2).map((line) =>
      examples.map(({ sentence }) => dim((wrapped(sentence, width - 2)[line] ?? '').padEnd(width))),
    ),
    ...range(SHELF_ROWS).map((row) => examples.flatMap(({ example }) => exampleRow(example[row] ?? ''))),
    '',
    KINDS.flatMap((kind) => [tileSpan(kind), ` ${kind.toLowerCase()}  `]),
    '',
    'The small letters on your shelf are your secret goal; a * is a match.',
    `One to six matches score ${PERSONAL_POINTS.slice(1).join(', ')}.`,
  ];
}
