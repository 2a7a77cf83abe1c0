import {
  defineGame,
  jsonSchemaOf,
  type BotLevel,
  type Dice,
  type MatchConfig,
  type Seat,
  type z,
} from 'rollbook/engine';
import { botAction, timeUpAction } from './bot';
import { checked, type State } from './checked';
import { legalActions } from './choices';
import { PASSED_ON, type ActionOf, type Definition, type KitGame, type None, type Parts } from './definition';
import type { PlayerOf, SecretNames, StateOf, ViewOf } from './definition';
import { decide, describe, redact, setUp } from './events';
import { withChanges } from './json';
import { outcomeOf } from './outcome';
import { actorOf, firstValueOf, Rules, type Part } from './rules';
import { schemasOf } from './schemas';
import { scramblingOf } from './scrambling';
import { seatsIn } from './seats';
import { Tracker } from './tracker';
import { viewOf } from './views';

/** Makes an ordinary game of the engine from its state, its moves and its phases. */
export function game<
  Moves,
  const Events extends Record<string, string>,
  Shared extends Parts = None,
  Own extends Parts = None,
  Options extends Record<string, z.ZodType> = None,
  PhaseName extends string = 'play',
  Shown extends SecretNames<Shared> | SecretNames<Own> = never,
>(
  definition: Definition<
    Shared,
    Own,
    Options,
    Moves,
    Events,
    PhaseName,
    Shown,
    NoInfer<StateOf<Shared, Own, Options>>,
    NoInfer<PlayerOf<Own>>,
    NoInfer<ViewOf<Shared, Own, Options, PhaseName, ActionOf<Moves>>>
  >,
): KitGame<
  Options,
  StateOf<Shared, Own, Options>,
  Moves,
  Events,
  ViewOf<Shared, Own, Options, PhaseName, ActionOf<Moves>>
>;
export function game(definition: unknown): unknown {
  const tracker = new Tracker();
  const given = checked(tracker.tracked(definition));
  const rules = new Rules(given);
  const schemas = schemasOf(rules);
  const { id, title, seats, eliminated } = given;
  const passedOn = [...PASSED_ON, 'ranked' as const, 'render' as const].filter((name) => given[name] !== undefined);
  const searchingBot = (view: State, dice: Dice, seat: Seat, level?: BotLevel) =>
    botAction(rules, view, dice, seat, level);

  return defineGame({
    ...Object.fromEntries(passedOn.map((name) => [name, given[name]])),
    id,
    title,
    seats,
    schemas,
    nameOfFailed: (part) => tracker.nameOfFailed(part),
    teams: given.teams === undefined ? undefined : (count, options) => rules.teamsOf(count, options),

    initial: (config) => initialState(rules, config),
    setup: (config, moment) => [setUp(rules, initialState(rules, config), moment)],
    decide(state, action, turn) {
      tracker.move = action.type;
      return decide(rules, state, action, turn);
    },
    evolve: (state, { changes }) => withChanges(state, changes),
    outcome: (state) => outcomeOf(rules, state),
    eliminated: eliminated && ((state) => seatsIn(eliminated(state), state.players.length, 'eliminated')),

    toAct: (state) => (rules.phaseOf(state).order === 'turns' ? state.flow.queue.slice(0, 1) : state.flow.queue),
    mayAct: rules.seals ? ({ flow }) => flow.sealed.flatMap((move, seat) => (move ? seat : [])) : undefined,
    turn: ({ flow }) => flow.turn,
    timeLimit: (state) => timeLimitOf(rules, state),

    view: (state, viewer) => viewOf(rules, state, viewer),
    redact: (event, viewer) => redact(rules, event, viewer),
    describe: (event, nameOf) => describe(event, nameOf, jsonSchemaOf(schemas.seenEvent)),
    secrets: rules.hides ? scramblingOf(rules) : undefined,

    legalActions: (view, seat) => legalActions(rules, view, seat),
    bot: given.bot ?? searchingBot,
    searches: !given.bot,
    timeUp: (view, dice, seat) => timeUpAction(rules, view, dice, seat),
  });
}

function initialState(rules: Rules, { seats, options }: MatchConfig<unknown>): State {
  const firstValues = (parts: readonly Part[]) =>
    Object.fromEntries(parts.map((part) => [part.name, firstValueOf(part, seats.length)]));
  return {
    ...firstValues(rules.shared),
    ...(rules.hasOptions && { options }),
    players: seats.map((_, seat) => ({ seat, ...firstValues(rules.own) })),
    flow: { phase: rules.firstPhase, turn: 0, queue: [], sealed: [] },
  };
}

function timeLimitOf(rules: Rules, state: State): number | null {
  const { seconds = null } = rules.phaseOf(state);
  return typeof seconds === 'function' ? seconds(state, actorOf(state, state.flow.queue[0] ?? 0)) : seconds;
}
