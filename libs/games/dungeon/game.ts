import { defineGame } from 'rollbook/engine';
import { actionSchema, houseActionSchema, optionsSchema } from './rules/actions';
import { bot } from './rules/bot/bot';
import { simulation } from './rules/bot/simulation';
import { rollAttributes } from './rules/character/creation';
import { expel, outcomeOf, retire } from './rules/character/fate';
import { decide, decideForHouse } from './rules/decide';
import { eventSchema, seenEventSchema } from './rules/events/events';
import { evolve } from './rules/events/evolve';
import { redact } from './rules/events/redact';
import { initialState } from './rules/state';
import { describeEvent } from './rules/text/describe';
import { HOW_TO_PLAY } from './rules/text/how-to-play';
import { render } from './rules/text/render';
import { legalActions } from './rules/view/legal-actions';
import { viewOf } from './rules/view/view';
import { viewSchema, type View } from './rules/view/view-schema';

export default defineGame({
  id: 'dungeon',
  title: 'Dungeon',
  seats: { min: 1, max: 1 },
  openRules: true,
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
