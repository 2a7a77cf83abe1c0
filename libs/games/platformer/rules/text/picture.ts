import { range } from 'rollbook/engine';
import { cellAt, cellOf, type Cell } from '../world/grid';
import { floorOf, type Platform } from '../world/level';
import type { World } from '../world/world';

export const GLYPHS = {
  HERO: '@',
  FALLEN_HERO: 'X',
  FLOOR: '#',
  PLATFORM: '=',
  DOOR_FORWARD: '>',
  DOOR_BACK: '<',
  BULLET: '-',
  BEETLE: 'B',
  GOLEM: 'G',
  XP: '*',
  HEALTH: '+',
  AMMO: 'a',
  CAPACITY: 'c',
  ONE_SHOT: '!',
  THORN: '^',
  MINE: 'o',
  WIRE: '~',
} as const;

export type Tile = keyof typeof GLYPHS;

/** What shows in each cell, by row and then column, for a client to draw in its own colours. */
export function tilesOf({ hero, level }: World): (Tile | null)[][] {
  const rows = range(level.height).map(() => new Array<Tile | null>(level.width).fill(null));
  function put(tile: Tile, { column, row }: Cell): void {
    // A bounce can carry the hero above the top row, where it should not vanish.
    rows[Math.max(row, 0)]?.fill(tile, column, column + 1);
  }
  function lay(tile: Tile, { column, row, length }: Platform): void {
    rows[row]?.fill(tile, column, column + length);
  }

  lay('FLOOR', floorOf(level));
  for (const platform of level.platforms) lay('PLATFORM', platform);
  for (const bullet of level.bullets) put('BULLET', bullet);
  for (const door of level.doors) put(door.to > level.number ? 'DOOR_FORWARD' : 'DOOR_BACK', door);
  for (const thing of [...level.pickups, ...level.traps]) put(thing.kind, thing);
  for (const { kind, x, row } of level.enemies) put(kind, { column: cellAt(x), row });
  put(hero.hp > 0 ? 'HERO' : 'FALLEN_HERO', cellOf(hero));
  return rows;
}

export function pictureOf(world: World): string[] {
  return tilesOf(world).map((row) => row.map((tile) => (tile ? GLYPHS[tile] : ' ')).join(''));
}
