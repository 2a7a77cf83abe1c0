// A definition as the kit reads it. A game that is loaded from a file has had no type check, so every part is checked.
import { z, type Game, type Seat } from 'rollbook/engine';
import { ORDERS, type Actor, type Choice, type Definition, type Flow, type Move } from './definition';
import type { Phase, Search, Sight } from './definition';
import type { Fields } from './json';
import { SecretPart } from './secret-parts';

/** Of an action or an event. */
export type TypeName = Capitalize<string>;

export interface Action extends Fields {
  readonly type: TypeName;
}

export interface Player extends Fields {
  readonly seat: Seat;
}

/** A state, or a view of one. */
export interface State extends Fields {
  players: Player[];
  flow: Flow<string, Action>;
}

export type Context = Actor<Player> & Fields;
export type AnyChoice = Choice<State, Context, unknown>;
type AnyMove = Move<State, Player, Fields>;
type AnyPhase = Phase<State, Player, string, string>;
type AnyDefinition = Definition<Fields, Fields, Fields, Fields, Fields, string, string, State, Player, State>;
export type Condition = (state: State, sight: Sight<Player | null>) => boolean;

const expecting = (what: string) => ({
  error: (issue: z.core.$ZodRawIssue) => {
    if (issue.code === 'unrecognized_keys') return `has no part called "${issue.keys.join('" or "')}"`;
    if (issue.code === 'invalid_key') return issue.issues[0]?.message;
    return issue.input === undefined ? 'is missing' : `must be ${what}`;
  },
});

const being = <Value>(what: string, holds: (value: unknown) => boolean) => z.custom<Value>(holds, expecting(what));
const isFunction = (value: unknown) => typeof value === 'function';
const method = <Type>() => being<NonNullable<Type>>('a function', isFunction);
const optional = <Type>() => method<Type>().optional();
const group = <Shape extends z.ZodRawShape>(parts: Shape) => z.strictObject(parts, expecting('an object'));
const byName = <Name extends z.ZodString, Part extends z.ZodType>(name: Name, part: Part) =>
  z.record(name, part, expecting('an object'));
const text = z.string(expecting('a string'));

const named = (...reserved: string[]) =>
  text
    .regex(/^[A-Za-z][A-Za-z0-9_]*$/, 'must be named with a letter, then letters, digits and "_"')
    .refine((name) => !reserved.includes(name), 'has a name that the kit uses itself');
export const isTypeName = (name: string): name is TypeName => /^[A-Z]/.test(name);
const inPascalCase = (...reserved: string[]) => named(...reserved).refine(isTypeName, 'must begin with a capital');

/** An argument stands beside these, in a move's context and in its event. */
const BESIDE_ARGUMENTS = 'type seat me dice now say says again endPhase secondsLeft changes'.split(' ');

const isSchema = (value: unknown) => value instanceof z.ZodType;
const schema = being<z.ZodType>('a zod schema', isSchema);
const part = being<z.ZodType | SecretPart>('a zod schema, or one in secret(), hand() or pile()', (value) =>
  isSchema(value instanceof SecretPart ? value.schema : value),
);

const choice = z.preprocess(
  (given) => (isSchema(given) ? { of: given } : given),
  z.strictObject(
    { of: schema, from: optional<AnyChoice['from']>(), if: optional<AnyChoice['if']>() },
    expecting('a zod schema, or { of: schema, from, if }'),
  ),
);

const move = group({
  event: inPascalCase('SetUp', 'MoveSealed', 'PhaseEnded'),
  description: text.optional(),
  open: z.boolean(expecting('true or false')).optional(),
  if: optional<AnyMove['if']>(),
  choose: byName(named(...BESIDE_ARGUMENTS), choice).default({}),
  do: optional<AnyMove['do']>(),
  bot: being<AnyMove['bot']>('false or a function', (value) => value === false || isFunction(value)).optional(),
});

const phase = group({
  moves: z.array(text, expecting('a list of names')).min(1, 'cannot be empty').optional(),
  who: optional<AnyPhase['who']>(),
  order: z.enum(ORDERS, expecting('"turns", "any" or "sealed"')).default('turns'),
  seconds: being<AnyPhase['seconds']>(
    'a number above 0, or a function',
    (value) => isFunction(value) || (typeof value === 'number' && value > 0),
  ).optional(),
  timeUp: text.optional(),
  begin: optional<AnyPhase['begin']>(),
  end: optional<AnyPhase['end']>(),
});

/** The engine checks these. */
const unchecked = <Name extends keyof Game>() => z.custom<Game[Name]>().optional();

const definition = group({
  id: text,
  title: text,
  seats: z.union(
    [z.int().transform((seats) => ({ min: seats, max: seats })), z.object({ min: z.int(), max: z.int() })],
    expecting('a whole number, or { min, max }'),
  ),
  teams: being<number | Game['teams']>(
    'a whole number from 1, or a function',
    (value) => isFunction(value) || z.int().min(1).safeParse(value).success,
  ).optional(),
  options: byName(named(), schema).default({}),
  state: byName(named('players', 'options', 'flow'), part).default({}),
  player: byName(named('seat'), part).default({}),
  show: byName(
    text,
    being<'team' | Condition>('"team" or a function', (value) => value === 'team' || isFunction(value)),
  ).default({}),
  setup: optional<AnyDefinition['setup']>(),
  moves: byName(inPascalCase(), move).refine((moves) => Object.keys(moves).length > 0, 'cannot be empty'),
  phases: byName(named(), phase)
    .refine((phases) => Object.keys(phases).length > 0, 'cannot be empty')
    .prefault({ play: {} }),
  outcome: method<AnyDefinition['outcome']>(),
  eliminated: optional<AnyDefinition['eliminated']>(),
  search: group({
    estimate: optional<Search<State, Player>['estimate']>(),
    likelihood: optional<Search<State, Player>['likelihood']>(),
    effort: z.number(expecting('a number')).positive('must be above 0').default(1),
  }).prefault({}),
  bot: optional<Game<unknown, State, Action, Action, State>['bot']>(),
  ranked: optional<Game['ranked']>(),
  render: optional<AnyDefinition['render']>(),
  howToPlay: unchecked<'howToPlay'>(),
  openRules: unchecked<'openRules'>(),
  daily: unchecked<'daily'>(),
  queries: unchecked<'queries'>(),
});

export type Checked = z.output<typeof definition>;

/** Throws one line that names the first part that is wrong. */
export function checked(given: unknown): Checked {
  const { data, error } = definition.safeParse(given);
  if (data) return data;
  // A misspelt part also makes the right one missing, but the misspelling is what to mend.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  throw new Error(`${issue?.path.map(String).join('.') || 'The game'} ${issue?.message ?? 'is wrong'}.`);
}
