import { TILES, type DoorKind, type MonsterKind } from '../content/vocabulary';
import type { Cell } from '../schemas/things';
import type { CrawlerView } from '../schemas/view';

const MONSTERS: Record<MonsterKind, string> = { BANDIT: 'B', ORC: 'O', TROLL: 'T' };
const DOORS: Record<DoorKind, string> = { SAME_LEVEL: TILES.door, NEXT_LEVEL: '>', LEVEL_BEFORE: '<' };

export const GLYPHS = { ...TILES, player: '@', chest: '=', vendor: '$', monsters: MONSTERS, doors: DOORS };

/** The room with everything in it, one character a cell. */
export function glyphRows({ room, player }: Pick<CrawlerView, 'room' | 'player'>): string[] {
  const rows = [...room.rows];
  function put({ x, y }: Cell, glyph: string) {
    const row = rows[y];
    if (row) rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
  }
  for (const { at, kind } of room.doors) put(at, DOORS[kind]);
  for (const { at } of room.chests) put(at, GLYPHS.chest);
  for (const { at } of room.vendors) put(at, GLYPHS.vendor);
  for (const { at, kind } of room.monsters) put(at, MONSTERS[kind]);
  put(player.at, GLYPHS.player);
  return rows;
}
