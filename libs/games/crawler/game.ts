import { accept, defineGame } from 'rollbook/engine';
import { bot } from './rules/bot/bot';
import { legalActions } from './rules/play/choices';
import { decide } from './rules/play/decide';
import { endingOf, outcomeOf } from './rules/play/ending';
import { evolve } from './rules/play/evolve';
import { entrance } from './rules/play/moving';
import { redact, viewOf } from './rules/play/view';
import { initialState } from './rules/play/state';
import { actionSchema } from './rules/schemas/actions';
import { eventSchema, seenEventSchema } from './rules/schemas/events';
import { FULL_GAME, optionsSchema } from './rules/schemas/options';
import { viewSchema } from './rules/schemas/view';
import { statistics } from './rules/simulation/statistics';
import { describe } from './rules/text/describe';
import { HOW_TO_PLAY } from './rules/text/how-to-play';
import { render } from './rules/text/render';

export default defineGame({
  id: 'crawler',
  title: 'Crawler',
  seats: { min: 1, max: 1 },
  openRules: true,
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
  setup: (_, { dice }) => entrance(dice),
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
