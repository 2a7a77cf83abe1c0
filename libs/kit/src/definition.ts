// The types of what an author writes, and of the game that it becomes. All are inferred from the schemas.
import type { Dice, Game, Refusal, Seat, SeatNames, Teams, z } from 'rollbook/engine';
import type { Change } from './json';
import type { Offer } from './offers';
import type { SecretPart } from './secret-parts';

export type Parts = Record<string, z.ZodType | SecretPart>;
/** The default for parts that a game does without. */
export type None = Record<never, never>; // eslint-disable-line @typescript-eslint/no-generated-empty-object-type

type Flat<Fields> = { [Name in keyof Fields]: Fields[Name] } & {};
type Whole<Of> = {
  -readonly [Name in keyof Of]: Of[Name] extends SecretPart<infer Value> ? Value : z.output<Of[Name]>;
};
type Seen<Of> = {
  -readonly [Name in keyof Of]: Of[Name] extends SecretPart<unknown, infer Value> ? Value : z.output<Of[Name]>;
};
export type SecretNames<Of> = { [Name in keyof Of]: Of[Name] extends SecretPart ? Name : never }[keyof Of] & string;

/** Where a match stands in its phases. */
export interface Flow<Phase = string, Action = unknown> {
  phase: Phase;
  /** Counts from 1, and goes up whenever the clock starts again. */
  turn: number;
  /** The seats that have yet to act in this phase, in order. */
  queue: Seat[];
  /** By seat, in a sealed phase: the move that it has put in. A view has only the viewer's own. */
  sealed: (Action | null)[];
}

/** A player, for a helper function: `PlayerOf<typeof player>`. */
export type PlayerOf<Own> = Flat<{ readonly seat: Seat } & Whole<Own>>;

/** The state, for a helper function: `StateOf<typeof state, typeof player, typeof options>`. */
export type StateOf<Shared, Own = None, Options = None> = Flat<
  Whole<Shared> & {
    readonly players: readonly PlayerOf<Own>[];
    readonly options: Readonly<Whole<Options>>;
    readonly flow: Readonly<Flow>;
  }
>;

/** How a match ended. With no `winners` the highest score wins, and with neither it is a draw. */
export interface Ending {
  /** A code, such as CHECKMATE. */
  readonly reason: string;
  /** Players or seats. They win together. */
  readonly winners?: readonly (Seat | { readonly seat: Seat })[];
  /** By seat. */
  readonly scores?: readonly number[];
}

/** True allows. A sentence, or `refuse(CODE, sentence)`, says why not. */
export type Verdict = boolean | string | Refusal;

export interface Tools {
  readonly dice: Dice;
  /** Milliseconds since 1970. */
  readonly now: number;
  /** Tells everyone, in the log: say`${me} took the trick.` A player becomes a name. */
  readonly say: (text: TemplateStringsArray, ...values: (string | number | { readonly seat: Seat })[]) => void;
}

export interface Actor<Player> {
  readonly seat: Seat;
  readonly me: Player;
}

export interface MoveTools<Player> extends Tools, Actor<Player> {
  /** What is left of the turn's time: 0 once it is up, and null with no clock. */
  readonly secondsLeft: number | null;
  /** The turn goes on with another move of this seat. */
  readonly again: () => void;
  /** The seats that have yet to act in this phase lose their turns. */
  readonly endPhase: () => void;
}

/** The functions of a choice get the state as the seat sees it, and the earlier choices. */
export interface Choice<State, Context, Value> {
  readonly of: z.ZodType<Value>;
  /** Default: all that the schema allows. */
  readonly from?: (state: State, context: Context) => Offer<NoInfer<Value>>;
  readonly if?: (state: State, context: Context) => Verdict;
}

export interface Move<State, Player, Args> {
  readonly description?: string;
  /** Whether everyone learns its choices. Default: only in a game with no secret and no sealed phase. */
  readonly open?: boolean;
  /** Gets the state as the seat sees it. */
  readonly if?: (state: State, context: Actor<Player>) => Verdict;
  /** Its arguments, in the order in which they are chosen. */
  readonly choose?: {
    readonly [Name in keyof Args]: z.ZodType<Args[Name]> | Choice<State, Actor<Player> & NoInfer<Args>, Args[Name]>;
  };
  /** It may return `refuse(...)`, but only what `if` refuses is kept out of the legal actions. */
  readonly do?: (state: State, context: MoveTools<Player> & NoInfer<Args>) => unknown;
  /** False keeps bots from it. A function makes their choices, in place of the search. */
  readonly bot?: false | ((state: State, context: Actor<Player>) => NoInfer<Args>);
}

export const ORDERS = ['turns', 'any', 'sealed'] as const;

/** In a phase each of some players takes one turn. */
export interface Phase<State, Player, MoveName, PhaseName> {
  /** Default: all. */
  readonly moves?: readonly MoveName[];
  /** In order. Default: all, from seat 0. Everyone is told, so it may use no secret. */
  readonly who?: (state: State) => readonly (Player | Seat)[];
  /** One after another (the default), as they come, or all at once with each move hidden until all are in. */
  readonly order?: (typeof ORDERS)[number];
  /** The time for a turn, in place of the match's. `me` is the first in the queue. */
  readonly seconds?: number | ((state: State, context: Actor<Player>) => number | null);
  /** Played for a seat whose time is up, if it can be. Default: what the easy bot plays. */
  readonly timeUp?: MoveName;
  readonly begin?: (state: State, tools: Tools) => void;
  /** May name the next phase. Default: the one below, and after the last the first. */
  readonly end?: (state: State, tools: Tools) => PhaseName | undefined | void; // eslint-disable-line @typescript-eslint/no-invalid-void-type
}

export interface Sight<Player> {
  /** Null for a spectator. */
  readonly viewer: Player | null;
  /** Only of a player's part. */
  readonly owner: Player;
  /** Of the item, in a hand or a pile. */
  readonly index: number;
}

export interface Search<State, Player> {
  /** How well a player stands, where 0 is even and about 2 as good as won. Null has the bot play on. */
  readonly estimate?: (state: State, player: Player) => number | null;
  /** How well a guess of a player's secrets fits what that player has done, as any weight from 0. Default: all alike. */
  readonly likelihood?: (state: State, player: Player) => number;
  /** Multiplies the play-outs of each level. Default 1; lower it where the rules are slow. */
  readonly effort?: number;
}

type Optional<Args> = { [Name in keyof Args]: undefined extends Args[Name] ? Name : never }[keyof Args];
type Given<Args> = Omit<Args, Optional<Args>> & Partial<Pick<Args, Optional<Args>>>;

export type ActionOf<Moves> = {
  [Name in keyof Moves & string]: Flat<{ type: Name } & Given<Moves[Name]>>;
}[keyof Moves & string];

/** Pieces of text, and seats where names belong. */
export type Says = (string | Seat)[];

export type EventOf<Moves, Events> =
  | {
      [Name in keyof Moves & keyof Events]: Flat<
        { type: Events[Name] & string; seat: Seat; says: Says } & {
          [Arg in keyof Moves[Name]]: Moves[Name][Arg] | null;
        }
      >;
    }[keyof Moves & keyof Events]
  | { type: 'SetUp'; says: Says }
  | { type: 'MoveSealed'; seat: Seat; move: ActionOf<Moves> | null; says: Says }
  | { type: 'PhaseEnded'; phase: string; says: Says };

export type ViewOf<Shared, Own, Options, PhaseName, Action> = Flat<
  Seen<Shared> & {
    players: Flat<{ seat: Seat } & Seen<Own>>[];
    options: Flat<Whole<Options>>;
    flow: Flow<PhaseName, Action>;
  }
>;

/** These go to the engine as they are. */
export const PASSED_ON = ['howToPlay', 'openRules', 'daily', 'queries'] as const;

export interface Definition<
  Shared,
  Own,
  Options,
  Moves,
  Events,
  PhaseName extends string,
  Shown extends string,
  State,
  Player,
  View,
> extends Partial<Pick<Game, (typeof PASSED_ON)[number]>> {
  readonly id: string;
  readonly title: string;
  readonly seats: number | { readonly min: number; readonly max: number };
  /** Sides that win or lose as one: how many, with the seats going to each in turn, or the seats of each. */
  readonly teams?: number | ((seats: number, options: NoInfer<Whole<Options>>) => Teams | null);
  /** What a lobby may choose. Each needs a default. */
  readonly options?: Options;
  /** The parts that are no one player's. */
  readonly state?: Shared;
  /** The parts that each of `state.players` has. */
  readonly player?: Own;
  /** Who else sees a secret part: its owner's team, or whoever a condition holds for. */
  readonly show?: Record<Shown, 'team' | ((state: State, sight: Sight<Player>) => boolean)>;
  readonly setup?: (state: State, tools: Tools) => void;
  /** By the action's type, which is an imperative in PascalCase. Its `event` is in the past tense. */
  readonly moves: { readonly [Name in keyof Moves]: Move<State, Player, Moves[Name]> } & {
    readonly [Name in keyof Events]: { readonly event: Events[Name] };
  };
  /** Default: one phase, in which all take turns. */
  readonly phases?: Record<PhaseName, Phase<State, Player, NoInfer<keyof Moves>, NoInfer<PhaseName>>>;
  /** Null while the match goes on. It is asked after each move, and after each `begin` and `end`. */
  readonly outcome: (state: State) => Ending | null;
  /** The players that are out of the game. Everyone is told. */
  readonly eliminated?: (state: State) => readonly (Player | Seat)[];
  readonly search?: Search<State, Player>;
  /** In place of the bot that searches. */
  readonly bot?: (view: View, dice: Dice, seat: Seat) => NoInfer<ActionOf<Moves>>;
  readonly ranked?: (options: NoInfer<Whole<Options>>) => boolean;
  /** The view as a text picture. */
  readonly render?: (view: View, nameOf: SeatNames) => string;
}

export type KitGame<Options, State, Moves, Events, View> = Game<
  Flat<Whole<Options>>,
  State,
  ActionOf<Moves>,
  EventOf<Moves, Events> & { changes: Change[] },
  View,
  EventOf<Moves, Events>,
  never
>;
