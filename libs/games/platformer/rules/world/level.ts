import { z } from 'zod';
import { enemyKindSchema, facingSchema, pickupKindSchema, trapKindSchema } from '../content/vocabulary';
import type { Cell } from './grid';

const column = z.int().describe('The column, from 0 on the left.');
const row = z.int().describe('The row, from 0 at the top.');

const platformSchema = z
  .object({
    column: z.int().describe('The column of its left end.'),
    row,
    length: z.int().describe('How many cells long it is.'),
  })
  .meta({ title: 'Platform', description: 'Ground that the hero can jump up through and drop down through.' });

const doorSchema = z
  .object({ column, row, to: z.int().describe('The number of the level behind it.') })
  .meta({ title: 'Door', description: 'A way to the next level or the one before.' });

const enemySchema = z
  .object({
    kind: enemyKindSchema.describe('What it is.'),
    x: z.int().describe('Its distance from the left, in hundredths of a cell.'),
    row,
    facing: facingSchema.describe('Where it is heading.'),
    hp: z.int().describe('The hit points that it has left.'),
    firstColumn: z.int().describe('The left end of its patrol.'),
    lastColumn: z.int().describe('The right end of its patrol.'),
  })
  .meta({ title: 'Enemy', description: 'A creature that walks to and fro.' });

const pickupSchema = z
  .object({ kind: pickupKindSchema.describe('What it gives.'), column, row })
  .meta({ title: 'Pickup', description: 'Something that the hero collects by touching it.' });

const trapSchema = z
  .object({
    kind: trapKindSchema.describe('What it is.'),
    column,
    row,
    contactsLeft: z.int().describe('It breaks after this many more contacts.'),
  })
  .meta({ title: 'Trap', description: 'Something that hurts on each tick that the hero touches it.' });

const bulletSchema = z
  .object({ column, row, facing: facingSchema.describe('Where it is flying.') })
  .meta({ title: 'Bullet', description: 'A round in flight.' });

export const levelSchema = z
  .object({
    number: z.int().describe('Its place in the chain of levels, from 0.'),
    width: z.int().describe('How many columns it has.'),
    height: z.int().describe('How many rows it has. The last is the floor.'),
    platforms: z.array(platformSchema).describe('The platforms, the root first.'),
    doors: z.array(doorSchema).describe('The door forward and, except on level 0, the door back.'),
    enemies: z.array(enemySchema).describe('The living enemies.'),
    pickups: z.array(pickupSchema).describe('The XP and bonuses that have not been collected.'),
    traps: z.array(trapSchema).describe('The traps that have not broken.'),
    bullets: z.array(bulletSchema).describe('The bullets in flight.'),
  })
  .meta({ title: 'Level', description: 'One screen of the world, and all that is in it but the hero.' });

export type Platform = z.infer<typeof platformSchema>;
export type Door = z.infer<typeof doorSchema>;
export type Enemy = z.infer<typeof enemySchema>;
export type Pickup = z.infer<typeof pickupSchema>;
export type Trap = z.infer<typeof trapSchema>;
export type Bullet = z.infer<typeof bulletSchema>;
export type Level = z.infer<typeof levelSchema>;
export type Size = Pick<Level, 'width' | 'height'>;

/** A floor with nothing on it. */
export function bareLevel(number: number, { width, height }: Size): Level {
  return { number, width, height, platforms: [], doors: [], enemies: [], pickups: [], traps: [], bullets: [] };
}

export function floorOf({ width, height }: Size): Platform {
  return { column: 0, row: height - 1, length: width };
}

/** The bottom left corner: where a run starts, and where the door back is. */
export function entranceOf({ height }: Size): Cell {
  return { column: 0, row: height - 2 };
}

export function lastColumnOf(platform: Platform): number {
  return platform.column + platform.length - 1;
}

export function hasPlatformAt({ platforms }: Level, column: number, row: number): boolean {
  return platforms.some(
    (platform) => platform.row === row && column >= platform.column && column <= lastColumnOf(platform),
  );
}

/** The cells in which something can stand on this ground, from left to right. */
export function cellsAbove(ground: Platform): Cell[] {
  return Array.from({ length: ground.length }, (_, offset) => ({
    column: ground.column + offset,
    row: ground.row - 1,
  }));
}
