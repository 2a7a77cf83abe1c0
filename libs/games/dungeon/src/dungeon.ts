import { defineGame } from '@rollbook/engine';
import { actionSchema, houseActionSchema, optionsSchema } from './actions';
import { bot } from './bot/bot';
import { simulation } from './bot/simulation';
import { rollAttributes } from './character/creation';
import { expel, outcomeOf, retire } from './character/fate';
import { RULES_VERSION } from './content/tables';
import { decide, decideForHouse } from './decide';
import { eventSchema, seenEventSchema } from './events/events';
import { evolve } from './events/evolve';
import { redact } from './events/redact';
import { initialState } from './state';
import { describeEvent } from './text/describe';
import { HOW_TO_PLAY } from './text/how-to-play';
import { render } from './text/render';
import { legalActions } from './view/legal-actions';
import { viewOf, viewSchema, type View } from './view/view';

export const dungeon = defineGame({
  id: 'dungeon',
  title: 'Dungeon',
  version: RULES_VERSION,
  seats: { min: 1, max: 1 },
  schemas: {
    options: optionsSchema,
    action: actionSchema,
    event: eventSchema,
    seenEvent: seenEventSchema,
    view: viewSchema,
  },
  house: { action: houseActionSchema, opensMatches: true, decide: decideForHouse },

  initial: initialState,
  setup: (_, { dice }) => [rollAttributes(dice)],
  decide,
  evolve,
  resign: retire,
  abort: expel,
  toAct: ({ status }) => (status === 'ALIVE' ? [0] : []),
  outcome: outcomeOf,

  view: viewOf,
  redact,
  legalActions: (view: View) => legalActions(view),
  bot,
  simulation,

  howToPlay: HOW_TO_PLAY,
  render,
  describe: describeEvent,
});
