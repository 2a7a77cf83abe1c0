import { z } from 'zod';
import type { Dice } from '../dice/dice';
import { plainSentence } from '../plain/describe';
import { outlineOf, outlineText } from '../plain/outline';
import { searchingBot } from '../search/searching-bot';
import type { Seat, Viewer } from '../viewer';
import type { Extras, Game, GameQuery, DefaultedParts, Rules, Tagged } from './game';
import { jsonSchemaOf } from './json-schema';

/** What a game's author writes: the rules, less what a game with no options or deal has no use for. */
export interface Definition<Options, State, Action, Event, View, SeenEvent, HouseAction>
  extends
    Omit<Rules<Options, State, Action, Event, View, SeenEvent>, 'schemas' | 'setup' | 'redact'>,
    Partial<Pick<Rules<Options, State, Action, NoInfer<Event>, View, SeenEvent>, 'setup'>>,
    Partial<DefaultedParts<NoInfer<Options>, NoInfer<Action>, NoInfer<View>, NoInfer<SeenEvent>>>,
    Extras<NoInfer<Options>, NoInfer<State>, NoInfer<Event>, HouseAction> {
  readonly schemas: {
    /** Must accept `{}`, so every option has a default. Default: no options. */
    readonly options?: z.ZodType<Options>;
    readonly action: z.ZodType<Action>;
    readonly event: z.ZodType<Event>;
    readonly view: z.ZodType<View>;
    /** What `redact` returns. Default: `event`. */
    readonly seenEvent?: z.ZodType<SeenEvent>;
  };
  /** An event as the viewer may see it. A game whose events hide nothing says so: `redact: (event) => event`. */
  redact(event: Event, viewer: Viewer): NoInfer<SeenEvent>;
  /** A state that fits a seat's view, with what is hidden made up. A game with no `bot` then gets one that searches. */
  guess?(view: NoInfer<View>, dice: Dice, seat: Seat): NoInfer<State>;
}

/** This also makes TypeScript keep the literal in `{ type: 'Stand' }`, so that a game needs no annotation there. */
interface PascalTagged {
  readonly type: Capitalize<string>;
}

/** Completes a game's rules with the defaults. */
export function defineGame<
  State,
  Action extends PascalTagged,
  Event extends PascalTagged,
  View,
  Options = Record<string, never>,
  SeenEvent extends PascalTagged = Event,
  HouseAction extends Tagged = never,
>(
  parts: Definition<Options, State, Action, Event, View, SeenEvent, HouseAction>,
): Game<Options, State, Action, Event, View, SeenEvent, HouseAction>;
export function defineGame(parts: Definition<unknown, unknown, Tagged, Tagged, unknown, Tagged, Tagged>): Game {
  // Copied first, so that a JavaScript game with no schemas gets as far as `gameFaults`, which says so.
  const given = { ...parts.schemas };
  const schemas = { ...given, options: given.options ?? z.strictObject({}), seenEvent: given.seenEvent ?? given.event };
  const random = (view: unknown, dice: Dice, seat: Seat) => dice.pick(parts.legalActions(view, seat));
  const searching = parts.bot ? null : searchingBot(parts);
  return {
    version: 1,
    howToPlay: `# ${parts.title}`,
    upcasters: {},
    daily: false,
    openRules: false,
    setup: () => [],
    ranked: () => true,
    searches: searching !== null,
    timeUp: parts.bot ?? (searching ? (view, dice, seat) => searching(view, dice, seat, 'EASY') : random),
    render: (view, nameOf) => outlineText(outlineOf(view, nameOf, jsonSchemaOf(schemas.view))),
    describe: (event, nameOf) => plainSentence(event, nameOf, jsonSchemaOf(schemas.seenEvent)),
    ...parts,
    schemas,
    bot: parts.bot ?? searching ?? random,
  };
}

/** Lets TypeScript check `ask` against the query's own schemas. */
export function defineQuery<Args, Answer>(query: GameQuery<Args, Answer>): GameQuery<Args, Answer> {
  return query;
}
