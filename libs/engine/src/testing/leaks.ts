import { dequal } from 'dequal/lite';
import { Dice } from '../dice/dice';
import type { GameOf, Tagged } from '../game/game';
import { itemAt } from '../lists';
import type { MatchCommand } from '../match/commands';
import { decideMatch, startMatch, type CommandContext } from '../match/decide';
import type { Step } from '../match/draft';
import type { Terms } from '../match/events';
import { seatsOf, type Match } from '../match/match';
import type { Viewer } from '../viewer';
import { isObject, Violation } from './violation';

const DRAWS_CHANGED = 3;

/** Gives the draws of other dice, except that one of them comes out one higher. */
class DiceWithOneChange extends Dice {
  constructor(
    private readonly dice: Dice,
    private readonly draws: { made: number; readonly changed: number },
  ) {
    super();
  }

  for(...key: readonly (string | number)[]): Dice {
    return new DiceWithOneChange(this.dice.for(...key), this.draws);
  }

  protected below(bound: number): number {
    const drawn = this.dice.between(0, bound - 1);
    return this.draws.made++ === this.draws.changed ? (drawn + 1) % bound : drawn;
  }
}

/**
 * Finds events that reveal what a view hides, with no help from the game. It compares two ways in which a command could
 * have gone: if only another viewer's view differs between them, this viewer's events must not differ either.
 */
export class LeakFinder<State, Event extends Tagged> {
  constructor(
    private readonly game: GameOf<State, Event>,
    private readonly dice: Dice,
  ) {}

  inSetUp(terms: Terms, context: CommandContext): void {
    this.#changeDraws((game) => startMatch(game, terms, context));
  }

  /** Compares one command under different dice, and then with the next command. */
  inActions(match: Match<State>, commands: readonly MatchCommand[], context: CommandContext): void {
    function decide(game: GameOf<State, Event>, command: MatchCommand) {
      const step = decideMatch(game, match, command, context);
      return step.accepted ? step : null;
    }
    const index = this.dice.between(0, commands.length - 1);
    const [command, next] = [itemAt(commands, index), itemAt(commands, (index + 1) % commands.length)];
    const step = this.#changeDraws((game) => decide(game, command));
    const other = next === command ? null : decide(this.game, next);
    // Different actions may rightly give different events, so here it is a leak only if an event shows the hidden
    // values themselves.
    if (step && other) this.#compare(step, other, (told, hidden) => told.some((change) => hidden.includes(change)));
  }

  #changeDraws(decide: (game: GameOf<State, Event>) => Step<State, Event> | null): Step<State, Event> | null {
    const { game } = this;
    function decideWith(changed: number) {
      const draws = { made: 0, changed };
      const dice = (given: Dice) => new DiceWithOneChange(given, draws);
      const step = decide({
        ...game,
        setup: (config, moment) => game.setup(config, { ...moment, dice: dice(moment.dice) }),
        decide: (state, action, turn) => game.decide(state, action, { ...turn, dice: dice(turn.dice) }),
      });
      return { step, draws: draws.made };
    }
    const { step, draws } = decideWith(-1);
    for (let tried = 0; step && tried < Math.min(draws, DRAWS_CHANGED); tried++) {
      const other = decideWith(draws > DRAWS_CHANGED ? this.dice.between(0, draws - 1) : tried).step;
      if (other) this.#compare(step, other, (told, hidden) => told.length > 0 && hidden.length > 0);
    }
    return step;
  }

  #compare(one: Step<State, Event>, other: Step<State, Event>, leaks: (told: string[], hidden: string[]) => boolean) {
    const { game } = this;
    const viewers: Viewer[] = [...seatsOf(one.match), 'spectator', 'everything'];
    const inViews = viewers.map((viewer) =>
      changes(game.view(one.match.state, viewer), game.view(other.match.state, viewer)),
    );
    for (const [index, viewer] of viewers.entries()) {
      if (viewer === 'everything' || inViews[index]?.length !== 0) continue;
      const [seen = [], otherwise = []] = [one, other].map(({ entries }) =>
        entries.flatMap(({ event }) => (event.type === 'Played' ? game.redact(event.event, viewer) : [])),
      );
      if (!leaks(changes(seen, otherwise), inViews.flat())) continue;
      const telling = [...seen, ...otherwise].find((_, place) => !dequal(seen[place], otherwise[place]));
      throw new Violation(
        `${telling?.type ?? 'An event'} tells ${viewer} what its view hides: ${JSON.stringify(telling)}.`,
      );
    }
  }
}

/** Each place at which two values differ, as the pair of what stands there. */
function changes(one: unknown, other: unknown): string[] {
  if (one === other) return [];
  if (!isObject(one) || !isObject(other)) return [JSON.stringify([one, other])];
  return Object.keys({ ...one, ...other }).flatMap((key) => changes(one[key], other[key]));
}
