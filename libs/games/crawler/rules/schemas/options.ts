import { z } from 'zod';
import { playerClass } from './things';

/** The default thresholds. Options can only lower them. */
export const FULL_GAME = { victoryLevel: 100, victoryGold: 100_000 } as const;

export const optionsSchema = z.strictObject({
  class: playerClass
    .default('WARRIOR')
    .describe('A warrior is balanced, a barbarian strong and tough, and a thief nimble and lucky.'),
  victoryLevel: z
    .int()
    .min(2)
    .max(FULL_GAME.victoryLevel)
    .default(FULL_GAME.victoryLevel)
    .describe('The player level that wins. A match with a lower one is not ranked.'),
  victoryGold: z
    .int()
    .min(1)
    .max(FULL_GAME.victoryGold)
    .default(FULL_GAME.victoryGold)
    .describe('The gold in hand that wins. A match with less is not ranked.'),
});

export type CrawlerOptions = z.infer<typeof optionsSchema>;
