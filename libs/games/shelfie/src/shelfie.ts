import { defineGame } from '@rollbook/engine';
import { bot } from './bot/bot';
import { actionSchema, optionsSchema } from './play/actions';
import { decide, resign, setup } from './play/decide';
import { eventSchema, seenEventSchema } from './play/events';
import { evolve } from './play/evolve';
import { legalActions } from './play/legal-actions';
import { outcome } from './play/scoring';
import { initial } from './play/state';
import { redact, view, viewSchema } from './play/view';
import { scoreQuery } from './score-query';
import { statistics } from './statistics';
import { describe } from './text/describe';
import { HOW_TO_PLAY } from './text/how-to-play';
import { render } from './text/render';

export const shelfie = defineGame({
  id: 'shelfie',
  title: 'Shelfie',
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
