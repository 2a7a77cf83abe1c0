import { TUNING } from './content/tuning';
import { ENEMY_KINDS, PICKUP_KINDS, TRAP_KINDS } from './content/vocabulary';
import { play } from './physics/play';
import { initialState } from './run/state';
import { GLYPHS, pictureOf } from './text/picture';
import { newHero } from './world/hero';
import { bareLevel } from './world/level';

/** The lines of a drawing, in which a dot is an empty cell. */
export function drawing([text]) {
  return text.trim().split(/\s+/);
}

export function drawn(world) {
  return pictureOf(world).map((line) => line.replaceAll(' ', '.'));
}

/** The state of a run on a drawn level 1. Its enemies stay where they are until `patrolling` sets them off. */
export function scene(template) {
  const lines = drawing(template);
  const cellsOf = (tile) =>
    lines.flatMap((line, row) => [...line].flatMap((glyph, column) => (glyph === GLYPHS[tile] ? { column, row } : [])));
  const all = (kinds, make) => kinds.flatMap((kind) => cellsOf(kind).map((cell) => ({ kind, ...make(cell, kind) })));
  const level = {
    ...bareLevel(1, { width: lines[0].length, height: lines.length }),
    platforms: lines.flatMap((line, row) =>
      [...line.matchAll(/=+/g)].map((found) => ({ column: found.index, row, length: found[0].length })),
    ),
    doors: [
      ...cellsOf('DOOR_FORWARD').map((cell) => ({ ...cell, to: 2 })),
      ...cellsOf('DOOR_BACK').map((cell) => ({ ...cell, to: 0 })),
    ],
    pickups: all(PICKUP_KINDS, (cell) => cell),
    traps: all(TRAP_KINDS, (cell, kind) => ({ ...cell, contactsLeft: TUNING.traps[kind].contacts })),
    enemies: all(ENEMY_KINDS, ({ column, row }, kind) => ({
      x: column * 100,
      row,
      facing: 'LEFT',
      hp: TUNING.enemies[kind].hp,
      firstColumn: column,
      lastColumn: column,
    })),
  };
  return { ...initialState(), level, deepestLevel: 1, hero: newHero(cellsOf('HERO')[0]) };
}

export function withHero(world, changes) {
  return { ...world, hero: { ...world.hero, ...changes } };
}

export function patrolling(world, firstColumn, lastColumn) {
  const enemies = world.level.enemies.map((enemy) => ({ ...enemy, firstColumn, lastColumn }));
  return { ...world, level: { ...world.level, enemies } };
}

/** 'RIGHT+JUMP 1, RIGHT 9, WAIT 10' as inputs. */
export function inputs(script) {
  return script.split(', ').map((input) => {
    const [keys, ticks] = input.split(' ');
    return { keys: keys === 'WAIT' ? [] : keys.split('+'), ticks: Number(ticks) };
  });
}

export function after(world, script) {
  return play(world, inputs(script)).world;
}

export function batch(fromTick, script) {
  return { type: 'PlayInputs', fromTick, inputs: inputs(script) };
}
