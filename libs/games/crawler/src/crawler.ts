import { accept, defineGame } from '@rollbook/engine';
import { bot } from './bot/bot';
import { RULES_VERSION, tablesOf } from './content/tables';
import { legalActions } from './rules/choices';
import { decide } from './rules/decide';
import { endingOf, outcomeOf } from './rules/ending';
import { evolve } from './rules/evolve';
import { entrance } from './rules/moving';
import { redact, viewOf } from './rules/sight';
import { initialState } from './rules/state';
import { actionSchema } from './schemas/actions';
import { eventSchema, seenEventSchema } from './schemas/events';
import { FULL_GAME, optionsSchema } from './schemas/options';
import { viewSchema } from './schemas/view';
import { statistics } from './simulation/statistics';
import { describe } from './text/describe';
import { HOW_TO_PLAY } from './text/how-to-play';
import { render } from './text/render';

export const crawler = defineGame({
  id: 'crawler',
  title: 'Crawler',
  version: RULES_VERSION,
  seats: { min: 1, max: 1 },
  daily: true,
  schemas: {
    options: optionsSchema,
    action: actionSchema,
    event: eventSchema,
    seenEvent: seenEventSchema,
    view: viewSchema,
  },
  ranked: ({ victoryLevel, victoryGold }) =>
    victoryLevel === FULL_GAME.victoryLevel && victoryGold === FULL_GAME.victoryGold,

  initial: initialState,
  setup: (table, { dice }) => entrance(tablesOf(table), dice),
  decide,
  evolve,
  resign: () => accept({ type: 'Retired' }),
  turn: (state) => state.turn,
  toAct: (state) => (endingOf(state) ? [] : [0]),
  outcome: outcomeOf,

  view: viewOf,
  redact,
  legalActions,
  bot,
  simulation: { statistics },

  howToPlay: HOW_TO_PLAY,
  render,
  describe,
});
