import type { z } from 'zod';
import type { Decision, Refusal } from '../decision';
import type { Dice } from '../dice/dice';
import type { BotLevel } from '../search/levels';
import type { Seat, SeatNames, Viewer } from '../viewer';
import type { Outcome } from './outcome';

/** An action or an event. Its type is in PascalCase: an imperative for an action, a past tense for an event. */
export interface Tagged {
  readonly type: string;
}

/** What a game may know about the player in a seat. */
export interface Entrant {
  readonly host: boolean;
  /** 0 for the oldest account at the table. Bots come last. */
  readonly seniority: number;
}

/** What is fixed when a match starts. */
export interface MatchConfig<Options> {
  readonly options: Options;
  readonly seats: readonly Entrant[];
  readonly rulesVersion: number;
}

export interface Moment {
  readonly dice: Dice;
  /** Milliseconds since 1970. */
  readonly now: number;
}

export interface Turn extends Moment {
  readonly seat: Seat;
  /** What is left of the turn's time, in `decide`: 0 once it is up. Absent with no clock. */
  readonly secondsLeft?: number;
}

/** How to change what a viewer may not see, and nothing else. The conformance kit finds leaks with it. */
export interface Secrets<State, Event> {
  scrambleState(state: State, viewer: Viewer, dice: Dice): State;
  scrambleEvent(event: Event, viewer: Viewer, dice: Dice): Event;
  /** Actions that would find a secret out if their refusals differed, such as taking a hidden item. */
  probes?(state: State, seat: Seat, dice: Dice): readonly Tagged[];
}

/** Turns an event's fields from one schema version into the next. */
export type Upcaster = (fields: Record<string, unknown>) => Record<string, unknown>;

/** Actions that only the server sends, such as paying a seller. */
export interface House<State, HouseAction, Event> {
  readonly action: z.ZodType<HouseAction>;
  /** The house opens this game's matches, so a player cannot start one directly. */
  readonly opensMatches?: boolean;
  decide(state: State, action: HouseAction, moment: Moment): Decision<Event>;
}

/** A question about the game that needs no match, such as the odds of a roll. */
export interface GameQuery<Args = unknown, Answer = unknown> {
  readonly description: string;
  /** An object. */
  readonly args: z.ZodType<Args>;
  readonly answer: z.ZodType<Answer>;
  ask(args: Args): { readonly accepted: true; readonly answer: Answer } | Refusal;
}

export interface SimulatedMatch<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  readonly actions: number;
  readonly outcome: Outcome;
}

/** How bots play the game with no server. */
export interface Simulation<State, HouseAction, Event> {
  /** Asked before each action, in the server's place. */
  houseAction?(state: State, dice: Dice): HouseAction | null;
  /** The bots resign once this holds. For games that need not end. */
  enough?(state: State): boolean;
  /** The game's own figures for `rollbook simulate`. Matches are played as they are read, so read them once. */
  statistics?(matches: Iterable<SimulatedMatch<State, Event>>): Record<string, unknown>;
}

/** The frames of one event of a real-time game. */
export interface Motion<View = unknown> {
  /** In order, up to the view after the event. None for an event that took no time. */
  readonly views: readonly View[];
  /** How long each is shown. */
  readonly frameMs: number;
}

/** The parts that every game gives. */
export interface Rules<Options, State, Action, Event, View, SeenEvent> {
  /** Lower-case letters and digits. It names the game in URLs, records and GraphQL fields. */
  readonly id: string;
  readonly title: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly schemas: {
    /** Must accept `{}`, so every option has a default. */
    readonly options: z.ZodType<Options>;
    readonly action: z.ZodType<Action>;
    readonly event: z.ZodType<Event>;
    readonly view: z.ZodType<View>;
    /** What `redact` returns. A game whose events hold no secret gives `event` again. */
    readonly seenEvent: z.ZodType<SeenEvent>;
  };

  /** The state before any event. States are plain JSON and are never changed in place. */
  initial(config: MatchConfig<Options>): State;
  setup(config: MatchConfig<Options>, moment: Moment): readonly Event[];
  /** Called only for a seat in `toAct` or `mayAct`, with an action that fits its schema. */
  decide(state: State, action: Action, turn: Turn): Decision<Event>;
  evolve(state: State, event: Event): State;

  /** Built up from what the viewer may see, never by deleting from a copy. */
  view(state: State, viewer: Viewer): View;
  redact(event: Event, viewer: Viewer): SeenEvent;
  /** Called only for a seat that may act. Where a parameter ranges widely, a few typical values stand for all. */
  legalActions(view: NoInfer<View>, seat: Seat): readonly Action[];

  toAct(state: State): readonly Seat[];
  /** Null while the match goes on. */
  outcome(state: State): Outcome | null;
}

/** The parts that have a default. */
export interface DefaultedParts<Options, Action, View, SeenEvent> {
  /** A match keeps it as `rulesVersion`, so that a later build can tell older matches apart if they move to it. Default 1. */
  readonly version: number;
  /** How to play, in Markdown. */
  readonly howToPlay: string;
  /** By event type: the first turns schema version 1 into 2, and so on. */
  readonly upcasters: Readonly<Record<string, readonly Upcaster[]>>;
  /** Whether a solo game has a daily challenge. */
  readonly daily: boolean;
  /** Whether the rules may be sent to browsers: a screen may then import them, and players can verify a match there. */
  readonly openRules: boolean;

  /** Whether a match with these options may count for ratings and high scores. Default: all may. */
  ranked(options: Options): boolean;
  /** Default: a search if the game has `guess`, and otherwise a random legal action. */
  bot(view: View, dice: Dice, seat: Seat, level?: BotLevel): Action;
  /** Whether the bot searches. It then has levels, and a server runs it on a thread of its own. */
  readonly searches: boolean;
  /** What is played for a seat whose time is up, again and again until its turn is over. Default: the bot's action. */
  timeUp(view: View, dice: Dice, seat: Seat): Action;
  render(view: View, nameOf: SeatNames): string;
  describe(event: SeenEvent, nameOf: SeatNames): string;
  /** For a real-time game: how an event looked while it happened, for replays. Default: it has no frames. */
  motion?(before: View, event: SeenEvent): Motion<View>;
}

/** The parts that a game may do without. */
export interface Extras<Options, State, Event, HouseAction> {
  /** Which of this many seats are partners, as in `[[0, 2], [1, 3]]`. With null, or without it, each plays alone. */
  teams?(seats: number, options: Options): readonly (readonly Seat[])[] | null;
  /** A number that changes when the clock should start again. Without it, each action of a seat is a turn. */
  turn?(state: State): number;
  /** The seconds for the turn that begins, in place of the match's. Null keeps those. */
  timeLimit?(state: State): number | null;
  /** Seats that may act though the match does not wait for them, such as to change a sealed bid. Bots never do. */
  mayAct?(state: State): readonly Seat[];
  /** May come from a waiting seat. Without it, a bot plays on for the seat, and the last side left wins. */
  resign?(state: State, turn: Turn): Decision<Event>;
  /** The seats that the rules have put out, in the order in which they went. Everyone is told. Without it, none. */
  eliminated?(state: State): readonly Seat[];
  /** What must be undone when the match is aborted. */
  abort?(state: State): readonly Event[];
  /** What the author calls a part that has just failed, in a game that is made from something else, as the kit's are. */
  nameOfFailed?(part: string): string;
  readonly secrets?: Secrets<State, Event>;
  readonly house?: House<State, HouseAction, Event>;
  /** By name. Each becomes a GraphQL query: `odds` of `poker` is `pokerOdds`. */
  readonly queries?: Readonly<Record<string, GameQuery>>;
  readonly simulation?: Simulation<State, HouseAction, Event>;
}

/** A whole game. With no type arguments it stands for any game, as the server sees them. */
export interface Game<
  Options = unknown,
  State = unknown,
  Action extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  View = unknown,
  SeenEvent extends Tagged = Tagged,
  HouseAction extends Tagged = Tagged,
>
  extends
    Rules<Options, State, Action, Event, View, SeenEvent>,
    DefaultedParts<Options, Action, View, SeenEvent>,
    Extras<Options, State, Event, HouseAction> {
  /** The hash of the bundle from which a host loaded it. */
  readonly build?: string;
}

/** Any game whose state and events are known. */
export type GameOf<State, Event extends Tagged> = Game<unknown, State, Tagged, Event>;

export type ViewOf<G extends Game> = ReturnType<G['view']>;
export type ActionOf<G extends Game> = ReturnType<G['legalActions']>[number];
/** One of the game's events, as a viewer gets it. */
export type EventOf<G extends Game> = ReturnType<G['redact']>;
