import { range } from 'rollbook/engine';
import { z } from 'zod';

export const KINDS = ['CAT', 'BOOK', 'GAME', 'FRAME', 'TROPHY', 'PLANT'] as const;
export type Kind = (typeof KINDS)[number];

const TILES_BY_PICTURE = [8, 7, 7];

export const tileSchema = z
  .object({
    kind: z.enum(KINDS).meta({ title: 'TileKind' }).describe('What the tile shows.'),
    picture: z.int().min(1).max(3).describe('Which of the three pictures of its kind it has. Play is not affected.'),
  })
  .meta({ title: 'Tile', description: 'One of the 132 tiles.' });

export type Tile = z.infer<typeof tileSchema>;

/** Rows from the top, with null where there is no tile. */
export type Grid = readonly (readonly (Tile | null)[])[];

export const ALL_TILES: readonly Tile[] = KINDS.flatMap((kind) =>
  TILES_BY_PICTURE.flatMap((count, index) => range(count).map(() => ({ kind, picture: index + 1 }))),
);

export function emptyGrid(rows: number, columns: number): Grid {
  return range(rows).map(() => range(columns).map(() => null));
}

export function letterOf(kind: Kind): string {
  return kind.charAt(0);
}

/** Null for the dot of an empty cell. */
export function kindOfLetter(letter: string): Kind | null {
  return KINDS.find((kind) => letterOf(kind) === letter) ?? null;
}

/** A board or a shelf as text: a letter for each tile and a dot for each other cell. */
export function textOf(grid: Grid): string[] {
  return grid.map((row) => row.map((tile) => (tile ? letterOf(tile.kind) : '.')).join(''));
}
