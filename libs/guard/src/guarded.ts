import { z, type BotLevel, type Decision, type Game, type GameQuery, type Tagged } from 'rollbook/engine';
import { atOnce, BadResult, call, fitting } from './call';
import { seal } from './plain-json';
import { timeLimiterOf } from './time-limiter';

const refusalSchema = z.object({ accepted: z.literal(false), reason: z.string(), message: z.string() });

const BOOLEAN = z.boolean();

const originals = new WeakMap<Game, Game>();

/** The game as its author wrote it. */
export function unguarded(game: Game): Game {
  return originals.get(game) ?? game;
}

/**
 * The same game, whose parts throw a GameFault when they break the contract. They have a time limit, get frozen states,
 * and cannot reach the system's chance or time. Views and events lose all that their schemas do not list.
 */
export function guarded(game: Game): Game {
  const { house } = game;
  // Every view and event is parsed, which compiled schemas do several times as quickly.
  const schemas = {
    action: z.compile(game.schemas.action),
    event: z.compile(game.schemas.event),
    seenEvent: z.compile(game.schemas.seenEvent),
    view: z.compile(game.schemas.view),
  };

  function part<Args extends unknown[], Result>(name: string, work: (...args: Args) => Result) {
    return (...args: Args) => limiter.run(name, () => call(game, name, () => atOnce(work(...args))));
  }

  function onState<Args extends unknown[], Result>(name: string, work: (state: unknown, ...args: Args) => Result) {
    return part(name, (state: unknown, ...args: Args) => {
      // Only a state from a snapshot is not frozen yet.
      if (!Object.isFrozen(state)) seal(state);
      return work(state, ...args);
    });
  }

  /** A refinement or a pattern is the game's code too. */
  function timed<Value>(name: string, schema: z.ZodType<Value>, parser = schema): z.ZodType<Value> {
    const parse = part(name, (value: unknown) => fitting(parser, value, 'an error'));
    const safeParse = part(name, (value: unknown) => parser.safeParse(value));
    return Object.defineProperties(schema.clone(), { parse: { value: parse }, safeParse: { value: safeParse } });
  }

  function events(given: readonly Tagged[]): Tagged[] {
    if (!Array.isArray(atOnce(given))) throw new BadResult('gave no list of events');
    return given.map((event) => fitting(schemas.event, sealed(event), 'an event that breaks schemas.event'));
  }

  function decision(given: Decision<Tagged> | undefined): Decision<Tagged> {
    if (given?.accepted) return { accepted: true, events: events(given.events) };
    return fitting(refusalSchema, atOnce(given), 'neither accept(...) nor refuse(...)');
  }

  function action(given: Tagged): Tagged {
    return fitting(schemas.action, atOnce(given), 'an action that breaks schemas.action');
  }

  function query(name: string, { args, ...rest }: GameQuery): GameQuery {
    const ask = part(`queries.${name}`, (given: unknown) => rest.ask(given));
    return { ...rest, args: timed(`queries.${name}.args`, args), ask };
  }

  const whole: Game = {
    ...game,
    schemas: {
      ...game.schemas,
      options: timed('schemas.options', game.schemas.options),
      action: timed('schemas.action', game.schemas.action, schemas.action),
      event: timed('schemas.event', game.schemas.event, schemas.event),
    },
    upcasters: mapped(game.upcasters, (type, steps) => steps.map((step) => part(`upcasters.${type}`, step))),
    queries: game.queries && mapped(game.queries, query),
    house: house && {
      ...house,
      action: timed('house.action', house.action),
      decide: onState('house.decide', (state, given, moment) => decision(house.decide(state, frozen(given), moment))),
    },

    initial: part('initial', (config) => sealed(atOnce(game.initial(config)))),
    setup: part('setup', (config, moment) => events(game.setup(config, moment))),
    decide: onState('decide', (state, given, turn) => decision(game.decide(state, frozen(given), turn))),
    evolve: onState('evolve', (state, event) => sealed(atOnce(game.evolve(state, sealed(event))), state)),
    toAct: onState('toAct', (state) => game.toAct(state)),
    outcome: onState('outcome', (state) => game.outcome(state)),
    teams: game.teams && part('teams', (seats, options) => game.teams?.(seats, options) ?? null),
    turn: game.turn && onState('turn', (state) => game.turn?.(state) ?? 0),
    timeLimit: game.timeLimit && onState('timeLimit', (state) => game.timeLimit?.(state) ?? null),
    mayAct: game.mayAct && onState('mayAct', (state) => game.mayAct?.(state) ?? []),
    eliminated: game.eliminated && onState('eliminated', (state) => game.eliminated?.(state) ?? []),
    resign: game.resign && onState('resign', (state, turn) => decision(game.resign?.(state, turn))),
    abort: game.abort && onState('abort', (state) => events(game.abort?.(state) ?? [])),

    view: onState('view', (state, viewer) =>
      fitting(schemas.view, atOnce(game.view(state, viewer)), 'a view that breaks schemas.view'),
    ),
    redact: part('redact', (event, viewer) =>
      fitting(schemas.seenEvent, atOnce(game.redact(sealed(event), viewer)), 'an event that breaks its schema'),
    ),
    legalActions: part('legalActions', (view, seat) => game.legalActions(view, seat)),
    bot: part('bot', (view, dice, seat, level?: BotLevel) => action(game.bot(view, dice, seat, level))),
    timeUp: part('timeUp', (view, dice, seat) => action(game.timeUp(view, dice, seat))),
    ranked: part('ranked', (options) => fitting(BOOLEAN, game.ranked(options), 'no boolean')),
    render: part('render', (view, nameOf) => game.render(view, nameOf)),
    describe: part('describe', (event, nameOf) => game.describe(event, nameOf)),
  };
  const limiter = timeLimiterOf(whole);
  originals.set(whole, game);
  return whole;
}

function sealed<Value>(value: Value, earlier?: unknown): Value {
  seal(value, earlier);
  return value;
}

/** An action is logged as it was sent. It may hold undefined for an argument that was left out. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function mapped<From, To>(parts: Readonly<Record<string, From>>, change: (name: string, part: From) => To) {
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, change(name, part)]));
}
