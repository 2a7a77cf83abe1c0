import { sees, type Secrets } from 'rollbook/engine';
import type { State } from './checked';
import { privateFieldsOf, type Event } from './events';
import { Guesser } from './guesser';
import { keyOf } from './json';
import type { Rules } from './rules';
import { viewOf } from './views';

/** How the leak test changes what a viewer may not see. */
export function scramblingOf(rules: Rules): Secrets<State, Event> {
  return {
    scrambleState(state, viewer, dice) {
      const view = viewOf(rules, state, viewer);
      const guess = new Guesser(rules, view, viewer).guess(dice);
      // A condition in `show` may depend on a secret, and a guess that breaks it is no state that the viewer could be in.
      const conditional = Object.keys(rules.given.show).length > 0;
      return conditional && keyOf(viewOf(rules, guess, viewer)) !== keyOf(view) ? state : guess;
    },
    scrambleEvent(event, viewer, dice) {
      const hidden = event.seat === undefined || sees(viewer, event.seat) ? [] : privateFieldsOf(rules, event);
      return { ...event, ...Object.fromEntries(hidden.map((name) => [name, dice.fraction()])), changes: [] };
    },
  };
}
