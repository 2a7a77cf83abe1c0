import { styled, type Line, type Span, type Style } from 'rollbook/terminal';
import { furnitureOf, glyphRows, GLYPHS, StepMap, TABLES, type Cell, type CrawlerView } from '../rules';

const STYLES: Partial<Record<string, Style>> = {
  [GLYPHS.chest]: 'yellow',
  [GLYPHS.vendor]: 'green',
  [GLYPHS.monsters.BANDIT]: 'magenta',
  [GLYPHS.monsters.ORC]: 'red',
  [GLYPHS.monsters.TROLL]: 'blue',
  [GLYPHS.doors.SAME_LEVEL]: 'cyan',
  [GLYPHS.doors.NEXT_LEVEL]: 'yellow',
  [GLYPHS.doors.LEVEL_BEFORE]: 'cyan',
};

export interface Marks {
  /** Shown inverted. */
  readonly focus?: Cell;
  readonly struck: boolean;
}

/** Rock with no floor beside it is left out, so that the shape of the cave stands out. */
function isBuried(rows: readonly string[], { x, y }: Cell): boolean {
  return [y - 1, y, y + 1].every((row) => !rows[row]?.slice(Math.max(0, x - 1), x + 2).includes(GLYPHS.floor));
}

/** Two columns a cell, so that a room looks square. Floor on which a monster could strike this turn is a colon. */
export function roomLines(view: CrawlerView, { focus, struck }: Marks): Line[] {
  const { room } = view;
  const { turn, attack, step } = TABLES.points;
  const reach = 1 + Math.floor((turn - attack) / step);
  const monsters = new StepMap(
    room.rows,
    room.monsters.map(({ at }) => at),
    { blocked: furnitureOf(room) },
  );

  function cell(glyph: string, at: Cell): Span[] {
    if (glyph === GLYPHS.wall) return [isBuried(room.rows, at) ? '  ' : styled('▓▓', 'grey')];
    if (glyph === GLYPHS.floor) return [monsters.stepsFrom(at) <= reach ? styled(': ', 'red') : styled('. ', 'grey')];
    if (glyph === GLYPHS.player && struck) return [styled(glyph, 'red', 'inverse'), ' '];
    return [styled(glyph, 'bold', STYLES[glyph], focus?.x === at.x && focus.y === at.y && 'inverse'), ' '];
  }
  return glyphRows(view).map((row, y) => Array.from(row).flatMap((glyph, x) => cell(glyph, { x, y })));
}
