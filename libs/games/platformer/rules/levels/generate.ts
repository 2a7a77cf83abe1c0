import { range, type Dice } from 'rollbook/engine';
import { TUNING } from '../content/tuning';
import { BONUS_KINDS, ENEMY_KINDS, FACINGS, TRAP_KINDS, type PickupKind } from '../content/vocabulary';
import { CELL } from '../world/grid';
import { bareLevel, entranceOf, floorOf, lastColumnOf } from '../world/level';
import type { Door, Enemy, Level, Platform, Trap } from '../world/level';
import { drawFrom } from './bell';
import { FreeGround, type Spot } from './ground';
import { growPlatforms } from './platforms';

/** Level `number` of a match. Its dice are keyed by that number, so how the match was played has no say in it. */
export function generateLevel(number: number, matchDice: Dice): Level {
  const dice = matchDice.for('level', number);
  const { size, things } = TUNING;
  const platforms = growPlatforms(dice, TUNING);
  const doors = doorsOf(number, platforms);
  const openFloor = { ...floorOf(size), column: things.safeColumns, length: size.width - things.safeColumns };
  const free = new FreeGround([openFloor, ...platforms], doors);

  const some = (what: 'enemies' | 'traps' | 'bonuses') => range(countOf(what, number, dice));
  const pickupKinds = [
    ...range(things.xp).map((): PickupKind => 'XP'),
    ...some('bonuses').map(() => dice.weighted(BONUS_KINDS, (kind) => TUNING.bonuses[kind].weight)),
  ];
  return {
    ...bareLevel(number, size),
    platforms,
    doors,
    pickups: pickupKinds.map((kind) => ({ kind, ...free.take(dice).cell })),
    traps: some('traps').map(() => trapAt(free.take(dice), dice)),
    enemies: some('enemies').map(() => enemyAt(free.take(dice), dice)),
  };
}

function doorsOf(number: number, platforms: readonly Platform[]): Door[] {
  const { size } = TUNING;
  const highest = platforms.reduce((best, platform) => (platform.row < best.row ? platform : best));
  // At the platform's end, the door is never in the way to something else.
  const forward = { column: lastColumnOf(highest), row: highest.row - 1, to: number + 1 };
  return number === 0 ? [forward] : [forward, { ...entranceOf(size), to: number - 1 }];
}

function countOf(what: 'enemies' | 'traps' | 'bonuses', level: number, dice: Dice): number {
  const { things } = TUNING;
  const { first, last, spread } = things[what];
  const mode = Math.round(first + ((last - first) * Math.min(level, things.hardestLevel)) / things.hardestLevel);
  return drawFrom({ low: mode - spread, mode, high: mode + spread, draws: 3 }, dice);
}

function trapAt({ cell }: Spot, dice: Dice): Trap {
  const { traps } = TUNING;
  const kind = dice.pick(TRAP_KINDS);
  return { kind, ...cell, contactsLeft: traps[kind].contacts };
}

function enemyAt({ cell: { column, row }, ground }: Spot, dice: Dice): Enemy {
  const { enemies, things } = TUNING;
  const kind = dice.pick(ENEMY_KINDS);
  return {
    kind,
    x: column * CELL,
    row,
    facing: dice.pick(FACINGS),
    hp: enemies[kind].hp,
    firstColumn: Math.max(ground.column, column - things.patrolColumns),
    lastColumn: Math.min(lastColumnOf(ground), column + things.patrolColumns),
  };
}
