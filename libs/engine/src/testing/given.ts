import type { Decision, Refusal } from '../decision';
import type { Dice } from '../dice/dice';
import type { Game, GameOf, Moment, Tagged } from '../game/game';
import { LocalMatch } from '../simulation/local-match';
import type { Seat } from '../viewer';
import { ScriptedDice } from './scripted-dice';

export interface Circumstances {
  /** Default: the first seat that is to act. */
  readonly seat?: Seat;
  /** The faces of the open rolls, in order. All must be used. */
  readonly rolls?: readonly number[];
  /** In place of `rolls`. */
  readonly dice?: Dice;
  readonly now?: number;
  readonly secondsLeft?: number;
}

/** What came of an action. The next action can be chained on. */
export interface Scene<State, Action, Event, HouseAction> {
  readonly state: State;
  readonly events: readonly Event[];
  readonly refusal: Refusal | null;
  when(action: Action, circumstances?: Circumstances): Scene<State, Action, Event, HouseAction>;
  whenHouse(action: HouseAction, circumstances?: Circumstances): Scene<State, Action, Event, HouseAction>;
}

/** The state of a match that has just been set up, for `given`. */
export function startOf<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  { seed = 'test', seats, options }: { seed?: string; seats?: number; options?: unknown } = {},
): State {
  return new LocalMatch(game, { seed, seats, options }).match.state;
}

/** `given(game, state).when(action, { rolls: [6, 1] })`, then look at its `events`, `state` or `refusal`. */
export function given<State, Action extends Tagged, Event extends Tagged, HouseAction extends Tagged>(
  game: Game<unknown, State, Action, Event, unknown, Tagged, HouseAction>,
  start: State,
): Scene<State, Action, Event, HouseAction> {
  type ThisScene = Scene<State, Action, Event, HouseAction>;

  function scene(state: State, events: readonly Event[], refusal: Refusal | null): ThisScene {
    function after({ rolls = [], dice, now = 0 }: Circumstances, decide: (moment: Moment) => Decision<Event>) {
      if (refusal) throw new Error(`The action before was refused: ${refusal.reason}, ${refusal.message}`);
      const scripted = new ScriptedDice(rolls);
      const decision = decide({ dice: dice ?? scripted, now });
      if (!decision.accepted) return scene(state, [], decision);
      if (scripted.unrolled.length > 0) throw new Error(`The rules did not roll ${scripted.unrolled.join(', ')}.`);
      const played = decision.events.map((event) => game.schemas.event.parse(event));
      const next = played.reduce((older, event) => game.evolve(older, event), state);
      return scene(next, played, null);
    }

    return {
      state,
      events,
      refusal,
      when(action, circumstances = {}) {
        const seat = circumstances.seat ?? game.toAct(state)[0];
        const able = [...game.toAct(state), ...(game.mayAct?.(state) ?? [])];
        if (seat === undefined || !able.includes(seat)) throw new Error('That seat is not to act.');
        return after(circumstances, (moment) =>
          game.decide(state, game.schemas.action.parse(action), {
            ...moment,
            seat,
            secondsLeft: circumstances.secondsLeft,
          }),
        );
      },
      whenHouse(action, circumstances = {}) {
        const { house } = game;
        if (!house) throw new Error(`${game.title} has no actions for the house.`);
        return after(circumstances, (moment) => house.decide(state, house.action.parse(action), moment));
      },
    };
  }

  return scene(start, [], null);
}
