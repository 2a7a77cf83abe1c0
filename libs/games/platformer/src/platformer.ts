import { accept, defineGame } from '@rollbook/engine';
import { z } from 'zod';
import { botBatch } from './bot/bot';
import { enough, statistics } from './bot/statistics';
import { RULES_VERSION, tuningOf } from './content/tuning';
import { generateLevel } from './levels/generate';
import { batchSchema, playBatch, typicalBatches } from './run/batch';
import { eventSchema, type PlatformerEvent } from './run/events';
import { evolve, initialState, outcomeOf, viewOf } from './run/state';
import { viewSchema } from './run/view';
import { howToPlay } from './text/how-to-play';
import { describe, render } from './text/words';

export const platformer = defineGame({
  id: 'platformer',
  title: 'Platformer',
  version: RULES_VERSION,
  seats: { min: 1, max: 1 },
  daily: true,
  schemas: {
    options: z.strictObject({}).describe('Platformer has no options, so that all scores compare.'),
    action: batchSchema,
    event: eventSchema,
    seenEvent: eventSchema,
    view: viewSchema,
  },

  initial: ({ rulesVersion }) => initialState(rulesVersion),
  setup: ({ rulesVersion }, { dice, now }): PlatformerEvent[] => [
    { type: 'RunBegan', startedAtMs: now, level: generateLevel(0, dice, tuningOf(rulesVersion)) },
  ],
  decide: playBatch,
  resign: ({ hero }) => accept({ type: 'PlayerQuit', score: hero.xp }),
  evolve,

  view: viewOf,
  redact: (event) => event,
  legalActions: typicalBatches,
  toAct: ({ over }) => (over ? [] : [0]),
  outcome: outcomeOf,

  bot: botBatch,
  simulation: { enough, statistics },
  howToPlay,
  render,
  describe,
});
