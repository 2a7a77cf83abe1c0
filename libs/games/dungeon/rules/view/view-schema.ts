import { z } from 'zod';
import { actionSchema } from '../actions';
import { deathSchema } from '../character/death';
import { flag, int } from '../fields';
import { STATUSES } from '../state';
import { characterViewSchema } from './character-view';
import { runViewSchema } from './run-view';

export const viewSchema = z
  .object({
    rulesVersion: int("Always 1. It does not tell rules apart: the match's build does."),
    status: z.enum(STATUSES).meta({ title: 'CharacterStatus', description: 'Where the character is in its life.' }),
    rolls: z.array(z.int()).describe('The five totals of 3d6 from which the character is made.'),
    character: characterViewSchema.nullable().describe('Null until the character is made.'),
    run: runViewSchema.nullable().describe('Null between runs.'),
    death: deathSchema.nullable().describe('Null unless the character is dead.'),
    marketOpen: flag('Whether the character may list, withdraw and buy now.'),
    fatalActions: z.array(actionSchema).describe('The legal actions that would kill even if every enemy missed.'),
  })
  .describe("A character's life as it stands. A spectator sees what the player sees.");

export type View = z.infer<typeof viewSchema>;
