import { defineGame } from 'rollbook/engine';
import { bot } from './rules/bot/bot';
import { evolve } from './rules/evolve';
import { closingAction, legalActions } from './rules/legal-actions';
import { outcome } from './rules/outcome';
import { decide } from './rules/play/decide';
import { setup } from './rules/play/setup';
import { resign } from './rules/play/turns';
import { actionSchema } from './rules/schemas/actions';
import { eventSchema, seenEventSchema } from './rules/schemas/events';
import { optionsSchema } from './rules/schemas/options';
import { viewSchema } from './rules/schemas/view';
import { redact, view } from './rules/view';
import { eliminated, initial, toAct } from './rules/state';
import { oddsQuery } from './rules/odds-query';
import { statistics } from './rules/statistics';
import { describe } from './rules/text/describe';
import { howToPlay } from './rules/text/how-to-play';
import { render } from './rules/text/render';

export default defineGame({
  id: 'conquest',
  title: 'Conquest',
  seats: { min: 2, max: 4 },
  openRules: true,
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
