import { defineGame } from '@rollbook/engine';
import { bot } from './bot/bot';
import { evolve } from './evolve';
import { closingAction, legalActions } from './legal-actions';
import { outcome } from './outcome';
import { decide } from './rules/decide';
import { setup } from './rules/setup';
import { resign } from './rules/turns';
import { actionSchema } from './schemas/actions';
import { eventSchema, seenEventSchema } from './schemas/events';
import { optionsSchema } from './schemas/options';
import { viewSchema } from './schemas/view';
import { redact, view } from './sight';
import { eliminated, initial, toAct } from './state';
import { oddsQuery } from './odds-query';
import { statistics } from './statistics';
import { describe } from './text/describe';
import { howToPlay } from './text/how-to-play';
import { render } from './text/render';

export const conquest = defineGame({
  id: 'conquest',
  title: 'Conquest',
  seats: { min: 2, max: 4 },
  schemas: {
    options: optionsSchema,
    action: actionSchema,
    event: eventSchema,
    seenEvent: seenEventSchema,
    view: viewSchema,
  },
  initial,
  setup,
  decide,
  evolve,
  view,
  redact,
  legalActions,
  toAct,
  outcome,
  resign,
  eliminated,
  turn: (state) => state.turn,
  timeUp: closingAction,
  ranked: ({ rules }) => rules === 'BALANCED',
  bot,
  howToPlay,
  render,
  describe,
  queries: { odds: oddsQuery },
  simulation: { statistics },
});
