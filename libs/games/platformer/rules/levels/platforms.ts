import type { Dice } from 'rollbook/engine';
import type { Tuning } from '../content/tuning';
import { floorOf, lastColumnOf, type Platform } from '../world/level';
import { drawFrom } from './bell';

const MAX_ATTEMPTS = 20;

/** Where a platform may have a child. */
const BUDS = (['ABOVE', 'BESIDE', 'BELOW'] as const).flatMap((step) =>
  (['LEFT', 'RIGHT'] as const).map((side) => ({ step, side })),
);

/** A tree of platforms, the root first, in which each child is one jump from its parent. */
export function growPlatforms(dice: Dice, tuning: Tuning): Platform[] {
  let platforms = growTree(dice, tuning);
  for (let attempt = 1; attempt < MAX_ATTEMPTS && platforms.length < tuning.platforms.fewest; attempt++) {
    platforms = growTree(dice, tuning);
  }
  return platforms;
}

/** The chance of each child of a platform that is `depth` generations from the root. */
export function growthChance(depth: number, { platforms: { growth } }: Tuning): number {
  return growth.chance - growth.lossPerDepth * depth;
}

function growTree(dice: Dice, tuning: Tuning): Platform[] {
  const platforms = [rootOf(dice, tuning)];
  let parents = [...platforms];
  for (let depth = 0; parents.length > 0; depth++) {
    const grown = platforms.length;
    for (const parent of parents) {
      for (const bud of dice.shuffle(BUDS)) {
        const child = dice.chance(growthChance(depth, tuning)) ? childOf(parent, bud, dice, tuning) : null;
        if (child && fits(child, platforms, tuning)) platforms.push(child);
      }
    }
    parents = platforms.slice(grown);
  }
  return platforms;
}

function rootOf(dice: Dice, { size, platforms }: Tuning): Platform {
  const length = drawFrom(platforms.rootLength, dice);
  return { column: Math.floor((size.width - length) / 2), row: floorOf(size).row - platforms.rootRise, length };
}

function childOf(parent: Platform, { step, side }: (typeof BUDS)[number], dice: Dice, { platforms }: Tuning): Platform {
  const length = drawFrom(platforms.length, dice);
  const gap = drawFrom(platforms.steps[step].gap, dice);
  const row = parent.row - drawFrom(platforms.steps[step].rise, dice);
  return { column: side === 'LEFT' ? parent.column - gap - length : lastColumnOf(parent) + 1 + gap, row, length };
}

function fits(child: Platform, others: readonly Platform[], { size, platforms }: Tuning): boolean {
  const { clearance, topRow } = platforms;
  const isClearOf = (other: Platform) =>
    Math.abs(child.row - other.row) > clearance ||
    child.column - lastColumnOf(other) > clearance ||
    other.column - lastColumnOf(child) > clearance;
  const floor = floorOf(size);
  const isInside = child.column > 0 && lastColumnOf(child) < size.width - 1 && child.row >= topRow;
  return isInside && child.row < floor.row && isClearOf(floor) && others.every(isClearOf);
}
