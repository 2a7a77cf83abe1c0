import { safeInt } from 'rollbook/engine';
import { z } from 'zod';
import { hazardSchema } from '../content/vocabulary';
import { inputsSchema } from '../physics/inputs';
import { levelSchema } from '../world/level';

const score = z.int().describe('The XP pickups collected in the run.');

/** None holds a secret: a level does not exist until it is entered. */
export const eventSchema = z.discriminatedUnion('type', [
  z
    .object({
      type: z.literal('RunBegan'),
      startedAtMs: safeInt.meta({ wide: true, description: 'When the clock started, in milliseconds since 1970.' }),
      level: levelSchema.describe('Level 0, as generated.'),
    })
    .describe('The hero appeared on the first level.'),
  z
    .object({
      type: z.literal('InputsPlayed'),
      fromTick: z.int().describe('How many ticks had been played before.'),
      inputs: inputsSchema.describe("The batch's inputs, up to a door or the hero's death."),
      pausedMs: safeInt.meta({ wide: true, description: 'The unused time that lapsed before this batch.' }),
    })
    .describe('A batch was played. All that happened in it follows from simulating its inputs.'),
  z
    .object({
      type: z.literal('LevelEntered'),
      number: z.int().describe('The level behind the door.'),
      generated: levelSchema.nullable().describe('The new level, or null for one that was entered before.'),
    })
    .describe('The hero went through a door.'),
  z
    .object({ type: z.literal('HeroDied'), by: hazardSchema.describe('What dealt the last damage.'), score })
    .describe('The hero lost its last hit point, which ends the run.'),
  z.object({ type: z.literal('PlayerQuit'), score }).describe('The player ended the run, and keeps its score.'),
]);

export type PlatformerEvent = z.infer<typeof eventSchema>;
