import { z } from 'zod';
import { territorySchema } from '../map/territories';

export const MIN_ATTACKERS = 2;
export const MAX_ATTACKERS = 4;
export const CARDS_IN_A_SET = 3;

export const actionSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('Reinforce'),
      territory: territorySchema.describe('A territory of your own.'),
      units: z.int().min(1).describe('How many units to take from your reserve.'),
    })
    .describe('Put reserve units on a territory, while placing or in your turn.'),
  z.strictObject({ type: z.literal('FinishPlacing') }).describe('Say that you are done placing.'),
  z
    .strictObject({
      type: z.literal('Move'),
      from: territorySchema.describe('A territory of your own. At least one unit stays there.'),
      to: territorySchema.describe('A territory of your own that is joined to it through your own.'),
      units: z.int().min(1).describe('How many units move.'),
    })
    .describe('Move units between your territories.'),
  z
    .strictObject({
      type: z.literal('Attack'),
      from: territorySchema.describe('A territory of your own.'),
      to: territorySchema.describe('A bordering territory that is not yours.'),
      units: z.int().min(MIN_ATTACKERS).max(MAX_ATTACKERS).describe('2, 3 or 4 units, which roll 1, 2 or 3 dice.'),
    })
    .describe('Fight one roll of the dice.'),
  z
    .strictObject({
      type: z.literal('Trade'),
      cards: z.array(territorySchema).length(CARDS_IN_A_SET).describe('Three cards, each named by its territory.'),
    })
    .describe('Hand in three cards of one kind, or one of each kind, for units.'),
  z.strictObject({ type: z.literal('Pass') }).describe('End your turn.'),
]);

export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
