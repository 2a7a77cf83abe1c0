import { arrows, clamped, cycled, useHost, useKeys, useMatch, type Hints, type ScreenProps } from 'rollbook/terminal';
import { useState } from 'react';
import {
  BOARD_SIZE,
  checkSelection,
  columnsWithRoom,
  MOST_TILES_A_TURN,
  sameCell,
  selectableCells,
  type shelfie,
  tilesAt,
  type Cell,
  type PlayerView,
  type ShelfieView,
} from '../rules';
import type { Drop, Picking } from './pictures';

interface Draft {
  readonly turn: number;
  /** In the order of dropping. */
  readonly picked: readonly Cell[];
  /** Null while tiles are being picked. */
  readonly column: number | null;
  readonly reorders: number;
}

const MIDDLE = Math.floor(BOARD_SIZE / 2);

/** A turn in two steps: tiles are picked on the board, and then given an order and a column. */
export function useTurn(
  view: ShelfieView,
  mine: PlayerView | undefined,
  act: ScreenProps<typeof shelfie>['act'],
): { picking: Picking; drop: Drop | null; hints: Hints } {
  const { attempt, showError } = useHost();
  const { myTurn, suggest } = useMatch<typeof shelfie>();
  const { board, turn } = view;
  const shelf = mine?.shelf ?? [];
  const blank: Draft = { turn, picked: [], column: null, reorders: 0 };
  const [kept, setDraft] = useState(blank);
  const [cursor, setCursor] = useState<Cell>({ row: MIDDLE, column: MIDDLE });
  const draft = kept.turn === turn && myTurn ? kept : blank;
  const { picked, column } = draft;

  function pick(cells: readonly Cell[], into: number | null) {
    const refusal = checkSelection(board, shelf, cells);
    // The board has a cursor here, and no numbers.
    if (refusal) showError(refusal.message.replace(/ at row \d, column \d/, ' there'));
    else setDraft({ ...draft, picked: cells, column: into });
  }
  function toggle() {
    const others = picked.filter((cell) => !sameCell(cell, cursor));
    if (others.length < picked.length) setDraft({ ...draft, picked: others });
    else pick([...picked, cursor], null);
  }
  function toShelf() {
    const cells = picked.length > 0 ? picked : [cursor];
    pick(cells, columnsWithRoom(shelf, cells.length)[0] ?? null);
  }
  const hint = () =>
    attempt(async () => {
      const { tiles, column: suggested } = await suggest();
      pick(tiles, suggested);
    });
  const within = (value: number) => clamped(value, 0, BOARD_SIZE - 1);
  const shift = (from: number, by: number) =>
    setDraft({ ...draft, column: cycled(columnsWithRoom(shelf, picked.length), from, by) });

  const free = myTurn ? selectableCells(board, shelf, picked) : [];
  const toFree = (step: number) => setCursor(cycled(free, free.find((cell) => sameCell(cell, cursor)) ?? cursor, step));
  const onBoard = {
    ...arrows((across, down) => setCursor({ row: within(cursor.row + down), column: within(cursor.column + across) })),
    tab: () => toFree(1),
    'shift-tab': () => toFree(-1),
    space: toggle,
    enter: toShelf,
    'escape backspace': picked.length > 0 && (() => setDraft(blank)),
  };
  const onShelf = (chosen: number) => ({
    left: () => shift(chosen, -1),
    right: () => shift(chosen, 1),
    'up down space': () =>
      setDraft({ ...draft, picked: reordered(picked, draft.reorders), reorders: draft.reorders + 1 }),
    enter: () => act({ type: 'TakeTiles', tiles: [...picked], column: chosen }),
    'escape backspace': () => setDraft({ ...draft, column: null }),
  });
  useKeys(myTurn ? { ...(column === null ? onBoard : onShelf(column)), n: hint } : {});

  if (!myTurn) return { picking: { cursor: null, picked, free: null }, drop: null, hints: ['G goals'] };
  if (column === null) {
    return {
      picking: { cursor, picked, free },
      drop: null,
      hints: ['Tab next', 'Space pick', 'Enter shelf', 'N hint', 'G goals'],
    };
  }
  const drop = { column, tiles: tilesAt(board, picked).map(({ tile }) => tile) };
  return {
    picking: { cursor: null, picked, free: [] },
    drop,
    hints: ['←→ column', picked.length > 1 && '↑↓ order', 'Enter drop', 'Esc back'],
  };
}

/** Swapping the lower pair and the upper pair by turns goes through all six orders of three tiles. */
function reordered(cells: readonly Cell[], count: number): Cell[] {
  const at = cells.length === MOST_TILES_A_TURN ? count % 2 : 0;
  return cells.toSpliced(at, 2, ...cells.slice(at, at + 2).reverse());
}
