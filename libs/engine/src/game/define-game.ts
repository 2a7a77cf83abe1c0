import type { Dice } from '../dice/dice';
import type { Seat } from '../viewer';
import type { Extras, Game, GameQuery, Manners, Rules, Tagged } from './game';

/** Completes a game's rules with the defaults. */
export function defineGame<
  Options,
  State,
  Action extends Tagged,
  Event extends Tagged,
  View,
  SeenEvent extends Tagged,
  HouseAction extends Tagged = never,
>(
  parts: Rules<Options, State, Action, Event, View, SeenEvent> &
    Partial<Manners<NoInfer<Options>, NoInfer<Action>, NoInfer<View>, NoInfer<SeenEvent>>> &
    Extras<NoInfer<State>, NoInfer<Event>, HouseAction>,
): Game<Options, State, Action, Event, View, SeenEvent, HouseAction> {
  const bot = parts.bot ?? ((view: View, dice: Dice, seat: Seat) => dice.pick(parts.legalActions(view, seat)));
  return {
    version: 1,
    howToPlay: `# ${parts.title}`,
    upcasters: {},
    daily: false,
    ranked: () => true,
    timeUp: bot,
    render: (view) => JSON.stringify(view, null, 2),
    describe: ({ type, ...fields }) => `${type} ${JSON.stringify(fields)}`,
    ...parts,
    bot,
  };
}

/** Lets TypeScript check `ask` against the query's own schemas. */
export function defineQuery<Args, Answer>(query: GameQuery<Args, Answer>): GameQuery<Args, Answer> {
  return query;
}
