import { accept, defineGame } from 'rollbook/engine';
import { z } from 'zod';
import { botBatch } from './rules/bot/bot';
import { enough, statistics } from './rules/bot/statistics';
import { motionOf } from './rules/client/frames';
import { generateLevel } from './rules/levels/generate';
import { batchSchema, playBatch, typicalBatches } from './rules/run/batch';
import { eventSchema, type PlatformerEvent } from './rules/run/events';
import { evolve, initialState, outcomeOf, viewOf } from './rules/run/state';
import { viewSchema } from './rules/run/view';
import { howToPlay } from './rules/text/how-to-play';
import { describe, render } from './rules/text/words';

export default defineGame({
  id: 'platformer',
  title: 'Platformer',
  seats: { min: 1, max: 1 },
  openRules: true,
  daily: true,
  schemas: {
    options: z.strictObject({}).describe('Platformer has no options, so that all scores compare.'),
    action: batchSchema,
    event: eventSchema,
    seenEvent: eventSchema,
    view: viewSchema,
  },

  initial: initialState,
  setup: (_, { dice, now }): PlatformerEvent[] => [
    { type: 'RunBegan', startedAtMs: now, level: generateLevel(0, dice) },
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
  motion: motionOf,
  describe,
});
