import { range } from 'rollbook/engine';
import { bold, dim, duration, gauge, styled, type Line, type Size, type Style } from 'rollbook/terminal';
import { GLYPHS, msOf, tilesOf, TUNING, type PlatformerView, type Tile } from '../rules';

const STYLES: Record<Tile, readonly Style[]> = {
  HERO: ['bold'],
  FALLEN_HERO: ['red', 'bold'],
  FLOOR: ['grey'],
  PLATFORM: ['green'],
  DOOR_FORWARD: ['yellow', 'inverse'],
  DOOR_BACK: ['cyan', 'inverse'],
  BULLET: ['yellow', 'bold'],
  BEETLE: ['red', 'bold'],
  GOLEM: ['magenta', 'bold'],
  XP: ['yellow', 'bold'],
  HEALTH: ['green', 'bold'],
  AMMO: ['cyan', 'bold'],
  CAPACITY: ['blue', 'bold'],
  ONE_SHOT: ['cyan', 'bold'],
  THORN: ['red'],
  MINE: ['red'],
  WIRE: ['red'],
};

/** The level, in the middle of what lies between the top line and the bottom line. */
export function pictureLines(view: PlatformerView, hurt: boolean, { columns, rows }: Size): Line[] {
  const hero: Style[] = hurt ? ['red', 'inverse'] : view.hero.invulnerableTicks > 0 ? ['cyan', 'underline'] : [];
  const tiles = tilesOf(view);
  const above = range(margin(rows - 2, tiles.length)).map(() => '');
  const indent = ' '.repeat(margin(columns, view.level.width));
  const span = (tile: Tile | null) =>
    tile ? styled(GLYPHS[tile], ...STYLES[tile], ...(tile === 'HERO' ? hero : [])) : ' ';
  return [...above, ...tiles.map((row) => [indent, ...row.map(span)])];
}

const margin = (room: number, used: number) => Math.max(0, Math.floor((room - used) / 2));

export function figuresLine({ hero, level, tick }: PlatformerView): Line {
  return [
    bold(`Level ${level.number}`),
    styled(`  XP ${hero.xp}`, 'yellow', 'bold'),
    '  HP ',
    ...gauge(hero.hp, TUNING.hero.hp, 10),
    ` ${String(hero.hp).padEnd(3)}`,
    `  Ammo ${hero.rounds}/${hero.capacity} ${hero.facing === 'LEFT' ? '←' : '→'}`,
    styled(hero.oneShot ? ' one-shot' : '', 'cyan'),
    dim(`  ${duration(Math.floor(msOf(tick) / 1000))}`),
  ];
}
