import { defineGame } from 'rollbook/engine';
import { bot } from './rules/bot/bot';
import { actionSchema, optionsSchema } from './rules/play/actions';
import { decide, resign, setup } from './rules/play/decide';
import { eventSchema, seenEventSchema } from './rules/play/events';
import { evolve } from './rules/play/evolve';
import { legalActions } from './rules/play/legal-actions';
import { outcome } from './rules/play/scoring';
import { initial } from './rules/play/state';
import { redact, view, viewSchema } from './rules/play/view';
import { scoreQuery } from './rules/score-query';
import { statistics } from './rules/statistics';
import { describe } from './rules/text/describe';
import { HOW_TO_PLAY } from './rules/text/how-to-play';
import { render } from './rules/text/render';

export default defineGame({
  id: 'shelfie',
  title: 'Shelfie',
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
  resign,
  evolve,
  view,
  redact,
  legalActions,
  toAct: (state) => (state.ending ? [] : [state.toPlay]),
  turn: (state) => state.turn,
  outcome,
  bot,
  howToPlay: HOW_TO_PLAY,
  render,
  describe,
  queries: { score: scoreQuery },
  simulation: { statistics },
});
