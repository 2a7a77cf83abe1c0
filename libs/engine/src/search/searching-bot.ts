import type { Dice } from '../dice/dice';
import type { Rules, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { Seat } from '../viewer';
import { PLAY_OUTS, type BotLevel } from './levels';
import { rewardsOf, type Position } from './position';
import { search } from './search';

type Played = Pick<
  Rules<unknown, unknown, Tagged, Tagged, unknown, Tagged>,
  'decide' | 'evolve' | 'view' | 'legalActions' | 'toAct' | 'outcome'
> & { readonly guess?: (view: unknown, dice: Dice, seat: Seat) => unknown };

/** The bot of a game on the bare contract. Null without `guess`, since a view alone cannot be played on. */
export function searchingBot(rules: Played) {
  const { guess } = rules;
  if (!guess) return null;
  return (view: unknown, dice: Dice, seat: Seat, level: BotLevel = 'NORMAL'): Tagged => {
    const actions = rules.legalActions(view, seat);
    if (actions.length <= 1) return itemAt(actions, 0);
    const guesses = guess(view, dice, seat) !== view;
    const imagine = (quick: Dice) => positionOf(rules, guess(view, quick, seat), seat, quick);
    return search({ seat, actions, playOuts: PLAY_OUTS[level], guesses, imagine }, dice);
  };
}

function positionOf(rules: Played, start: unknown, first: Seat, dice: Dice): Position<Tagged> {
  let state = start;
  let seat: Seat | undefined = first;
  const actions = () => (seat === undefined ? [] : rules.legalActions(rules.view(state, seat), seat));

  function play(action: Tagged): boolean {
    const alone = rules.toAct(state).length === 1;
    const decision = rules.decide(state, action, { seat: seat ?? first, dice, now: 0 });
    if (decision.accepted) state = decision.events.reduce((older, event) => rules.evolve(older, event), state);
    [seat] = rules.outcome(state) ? [] : rules.toAct(state);
    return alone;
  }

  return {
    seat: () => seat ?? first,
    actions,
    play,
    playAtRandom() {
      const legal = actions();
      if (legal.length > 0) play(dice.pick(legal));
      return legal.length > 0;
    },
    result() {
      const outcome = seat === undefined ? rules.outcome(state) : null;
      return outcome && rewardsOf(outcome);
    },
    estimate: () => null,
  };
}
