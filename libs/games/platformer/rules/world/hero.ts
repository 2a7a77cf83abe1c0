import { z } from 'zod';
import { TUNING } from '../content/tuning';
import { facingSchema } from '../content/vocabulary';
import { CELL, type Cell } from './grid';

const bodySchema = z.object({
  x: z.int().describe('The distance from the left, in hundredths of a cell.'),
  y: z.int().describe('The distance from the top, in hundredths of a cell.'),
  fallSpeed: z.int().describe('Hundredths of a cell a tick, negative while rising.'),
  facing: facingSchema.describe('Where a bullet would fly.'),
  standing: z.boolean().describe('Whether there is ground underfoot.'),
  airTicks: z.int().nullable().describe('Ticks since standing, or null once it is too late to jump.'),
  jumpBufferTicks: z.int().describe('For how many more ticks a pressed jump is remembered.'),
  jumpHeld: z.boolean().describe('Whether JUMP was held on the last tick. Each jump takes a new press.'),
});

export const heroSchema = bodySchema
  .extend({
    hp: z.int().describe('Hit points. The run ends at 0.'),
    xp: z.int().describe('The XP pickups collected, which is the score.'),
    rounds: z.int().describe('The rounds left to shoot.'),
    capacity: z.int().describe('The most rounds that can be carried.'),
    oneShot: z.boolean().describe('Whether a bullet kills any enemy, until the next door.'),
    reloadTicks: z.int().describe('Ticks until the next shot is possible.'),
    invulnerableTicks: z.int().describe('For how many more ticks nothing hurts.'),
    inDoorway: z.boolean().describe('Whether the hero is still in the door it came by, which stays shut until left.'),
  })
  .meta({ title: 'Hero', description: "The player's character." });

/** The part of the hero that running, jumping and falling depend on. */
export type Body = z.infer<typeof bodySchema>;
export type Hero = z.infer<typeof heroSchema>;

export function bodyStandingIn({ column, row }: Cell): Body {
  return {
    x: column * CELL,
    y: row * CELL,
    fallSpeed: 0,
    facing: 'RIGHT',
    standing: true,
    airTicks: 0,
    jumpBufferTicks: 0,
    jumpHeld: false,
  };
}

export function newHero(cell: Cell): Hero {
  const { hp, rounds } = TUNING.hero;
  return {
    ...bodyStandingIn(cell),
    hp,
    xp: 0,
    rounds,
    capacity: rounds,
    oneShot: false,
    reloadTicks: 0,
    invulnerableTicks: 0,
    inDoorway: false,
  };
}

/** The hero as it comes out of a door: briefly invulnerable, since it could not see what waits there. */
export function arrivedAt(door: Cell, hero: Hero): Hero {
  return {
    ...hero,
    ...bodyStandingIn(door),
    jumpHeld: hero.jumpHeld,
    oneShot: false,
    invulnerableTicks: TUNING.hero.invulnerableTicks,
    inDoorway: true,
  };
}
