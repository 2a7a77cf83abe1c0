import { z } from 'zod';

export const ruleSetSchema = z.enum(['BALANCED', 'ORIGINAL']).meta({
  title: 'RuleSet',
  description: 'BALANCED has income, one card a turn and more units for later seats. ORIGINAL has a card a capture.',
});

export const optionsSchema = z.strictObject({
  rules: ruleSetSchema.default('BALANCED').describe('The rule set. Only BALANCED matches are rated.'),
  leftovers: z
    .enum(['HOST_FIRST', 'OLDEST_ACCOUNT'])
    .meta({ title: 'Leftovers', description: 'An order of priority among the players.' })
    .default('HOST_FIRST')
    .describe('Who gets the territories that cannot be dealt evenly.'),
  missions: z.boolean().default(false).describe('Whether each player gets a secret mission, which also wins.'),
});

export type Options = z.infer<typeof optionsSchema>;
export type RuleSet = Options['rules'];
