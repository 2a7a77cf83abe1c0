import { defineQuery } from 'rollbook/engine';
import { z } from 'zod';
import { MAX_ATTACK_DICE, MAX_DEFEND_DICE, rollOdds } from './battle';

const rollOddsSchema = z
  .object({
    attackerLoses: z.int().describe('The units that the attacker loses.'),
    defenderLoses: z.int().describe('The units that the defender loses.'),
    probability: z.number().describe('From 0 to 1.'),
  })
  .meta({ title: 'RollOdds', unprefixed: true, description: 'One result of a roll, with its chance.' });

export const oddsQuery = defineQuery({
  description: "Every result of one roll with its exact chance, the attacker's best first.",
  args: z.object({
    attackDice: z.int().min(1).max(MAX_ATTACK_DICE).describe(`From 1 to ${MAX_ATTACK_DICE}.`),
    defendDice: z.int().min(1).max(MAX_DEFEND_DICE).describe(`From 1 to ${MAX_DEFEND_DICE}.`),
  }),
  answer: z.array(rollOddsSchema),
  ask: ({ attackDice, defendDice }) => ({ accepted: true, answer: rollOdds(attackDice, defendDice) }),
});
