import { z } from 'zod';
import { hazardSchema } from '../content/vocabulary';
import { heroSchema } from '../world/hero';
import { levelSchema } from '../world/level';

export const viewSchema = z
  .object({
    rulesVersion: z.int().describe("Always 1. It does not tell rules apart: the match's build does."),
    tick: z.int().describe("How many ticks have been played, and so the next batch's fromTick."),
    hero: heroSchema.describe('The hero.'),
    level: levelSchema.describe('The level that the hero is on.'),
    deepestLevel: z.int().describe('The highest number of a level that has been entered.'),
    over: z.boolean().describe('Whether the hero has died or the player has quit.'),
    killedBy: hazardSchema.nullable().describe('What killed the hero, or null while it lives.'),
  })
  .describe('A run, which looks the same to every viewer.');

export type PlatformerView = z.infer<typeof viewSchema>;
