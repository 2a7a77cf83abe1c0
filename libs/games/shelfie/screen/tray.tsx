import { wordsOf } from 'rollbook/engine';
import { Button, useMatch, type ScreenProps } from 'rollbook/react';
import type { shelfie } from '../rules';
import { TILE, TileArt } from './tile-art';
import type { Turn } from './use-turn';

function advice({ cells, column }: Turn): string {
  if (cells.length === 0) return 'Take one to three marked tiles in a line.';
  const order = cells.length > 1 ? ' Click a tile here to drop it first.' : '';
  return (column === undefined ? 'Click a column of your shelf.' : 'Your shelf shows how they will lie.') + order;
}

/** The tiles in hand, stacked as they will lie. */
export function Tray({ act, turn }: Pick<ScreenProps<typeof shelfie>, 'act'> & { turn: Turn }) {
  const { busy } = useMatch();
  const { cells, tiles, column } = turn;
  return (
    <>
      <p role="status" className="min-h-15 text-sm">
        {advice(turn)}
      </p>
      <div
        role="group"
        aria-label="Tiles in hand"
        className="flex h-34 flex-col-reverse items-center gap-1 rounded-md bg-sunken p-1"
      >
        {tiles.map(({ cell, tile }, index) => (
          <button
            key={`${cell.row} ${cell.column}`}
            type="button"
            aria-label={`${wordsOf(tile.kind)}, number ${index + 1} to drop. Drop it first`}
            onClick={() => turn.dropFirst(cell)}
          >
            <svg aria-hidden viewBox={`0 0 ${TILE} ${TILE}`} className="size-10">
              <TileArt {...tile} />
            </svg>
          </button>
        ))}
      </div>
      <Button
        tone="primary"
        disabled={column === undefined}
        busy={busy}
        onClick={() => column !== undefined && void act({ type: 'TakeTiles', tiles: [...cells], column })}
      >
        Drop the tiles
      </Button>
    </>
  );
}
