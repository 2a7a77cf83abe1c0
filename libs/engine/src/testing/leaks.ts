import { dequal } from 'dequal/lite';
import type { Refusal } from '../decision';
import type { Dice } from '../dice/dice';
import type { Seed } from '../dice/seeded-dice';
import type { GameOf, Tagged } from '../game/game';
import type { MatchCommand } from '../match/commands';
import { decideMatch, startMatch, type CommandContext } from '../match/decide';
import type { Step } from '../match/draft';
import type { Terms } from '../match/events';
import { seatsOf, type Entry, type Match } from '../match/match';
import type { Viewer } from '../viewer';
import { anySecret, changes, sameValues, type Evidence } from './evidence';
import { withOneChange } from './one-change';
import { Leak, unlessThrown } from './violation';

const DRAWS_CHANGED = 3;
const SCRAMBLES_TO_PROVE = 3;
const COMMANDS_FOLLOWED = 60;

interface Compared {
  /** The viewers who cannot tell the two apart. */
  readonly unaware: readonly Viewer[];
  /** At how many places the players' views differ. */
  readonly held: number;
}

/** One command of a match that has been played. */
interface PastCommand<State, Event extends Tagged> {
  readonly step: Step<State, Event>;
  readonly draws: number;
  /** Decides it again, on this match or on a variant of it. */
  decide(game: GameOf<State, Event>, match: Match<State> | null): Step<State, Event> | null;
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

  /** Compares one command under different dice, and then with another command. */
  inActions(match: Match<State>, command: MatchCommand, next: MatchCommand | null, context: CommandContext): void {
    const step = this.#changeDraws((game) => accepted(decideMatch(game, match, command, context)));
    const other = next && accepted(decideMatch(this.game, match, next, context));
    // Different actions may rightly give different events, so here it is a leak only if an event shows the hidden
    // values themselves.
    if (step && other) this.#compare(step, other, sameValues);
  }

  /** Compares one command on a match, and on the same with other secrets, which `scramble` makes up for the viewer. */
  inScrambled(
    match: Match<State>,
    scramble: () => Match<State>,
    viewer: Viewer,
    command: MatchCommand,
    context: CommandContext,
  ): void {
    const step = accepted(decideMatch(this.game, match, command, context));
    let hits = 0;
    // A scramble changes every secret, so one of them may change as the event does by chance, but hardly every time.
    const leaks: Evidence = (told, hidden) => sameValues(told, hidden) && ++hits === SCRAMBLES_TO_PROVE;
    for (let tried = 0; step && tried === hits; tried++) {
      const other = unlessThrown(() => accepted(decideMatch(this.game, scramble(), command, context)));
      if (other) this.#compare(step, other, leaks, [viewer]);
    }
  }

  /**
   * Changes one draw of a match, and plays the commands after it again. That finds a secret that is told long after it
   * was drawn, such as the top card of a deck that was shuffled at the start.
   */
  inHistory(entries: readonly Entry<Event>[], seed: Seed, tries: number): void {
    const history = this.#historyOf(entries, seed);
    const drawing = history.filter(({ draws }) => draws > 0);
    for (let tried = 0; drawing.length > 0 && tried < tries; tried++) {
      // A deal is one command among many, but holds most secrets.
      const first = tried % 2 === 0 ? this.dice.weighted(drawing, ({ draws }) => draws) : this.dice.pick(drawing);
      const place = history.indexOf(first);
      const { game } = withOneChange(this.game, this.dice.between(0, first.draws - 1));
      const other = unlessThrown(() => first.decide(game, history[place - 1]?.step.match ?? null));
      if (other) this.#follow(first.step, other, history.slice(place + 1, place + 1 + COMMANDS_FOLLOWED));
    }
  }

  #follow(step: Step<State, Event>, changed: Step<State, Event>, later: readonly PastCommand<State, Event>[]): void {
    let compared = this.#compare(step, changed, anySecret);
    let { match } = changed;
    for (const command of later) {
      const { unaware, held } = compared;
      const other = unaware.length > 0 && unlessThrown(() => command.decide(this.game, match));
      if (!other) return;
      // One draw of a shuffle moves several cards, so a secret that was held before may have nothing to do with this.
      const leaks: Evidence = (told, hidden) => hidden.length > held || sameValues(told, hidden);
      compared = this.#compare(command.step, other, leaks, unaware);
      match = other.match;
    }
  }

  #historyOf(entries: readonly Entry<Event>[], seed: Seed): PastCommand<State, Event>[] {
    const history: PastCommand<State, Event>[] = [];
    for (const { cause, event, at: now } of entries) {
      if (!cause) continue;
      const { command } = cause;
      const decide: PastCommand<State, Event>['decide'] = (game, match) => {
        if (match && command.type !== 'Start') return accepted(decideMatch(game, match, command, { seed, now }));
        if (event.type !== 'MatchStarted') return null;
        const { type, ...terms } = event;
        return startMatch(game, terms, { seed, now });
      };
      const { game, draws } = withOneChange(this.game, -1);
      const step = decide(game, history.at(-1)?.step.match ?? null);
      if (!step) break;
      history.push({ step, decide, draws: draws.made });
    }
    return history;
  }

  #changeDraws(decide: (game: GameOf<State, Event>) => Step<State, Event> | null): Step<State, Event> | null {
    const { game, draws } = withOneChange(this.game, -1);
    const step = decide(game);
    for (let tried = 0; step && tried < Math.min(draws.made, DRAWS_CHANGED); tried++) {
      const changed = draws.made > DRAWS_CHANGED ? this.dice.between(0, draws.made - 1) : tried;
      const other = unlessThrown(() => decide(withOneChange(this.game, changed).game));
      if (other) this.#compare(step, other, anySecret);
    }
    return step;
  }

  #compare(one: Step<State, Event>, other: Step<State, Event>, leaks: Evidence, among?: readonly Viewer[]): Compared {
    const { game } = this;
    const changesFor = (viewer: Viewer) =>
      changes(game.view(one.match.state, viewer), game.view(other.match.state, viewer));
    const viewers: Viewer[] = [...seatsOf(one.match), 'spectator'];
    const inViews = new Map(viewers.map((each) => [each, changesFor(each)]));
    const held = [...inViews.values()].flat();
    // An old secret may rightly be shown and hidden again at once, like a card that is turned over and put under a
    // pile. So it counts only if a player still holds it.
    const hidden = among ? held : [...held, ...changesFor('everything')];

    const unaware = (among ?? viewers).filter((viewer) => {
      if (inViews.get(viewer)?.length !== 0) return false;
      const [seen = [], otherwise = []] = [one, other].map(({ entries }) =>
        entries.flatMap(({ event }) => (event.type === 'Played' ? game.redact(event.event, viewer) : [])),
      );
      const told = changes(seen, otherwise);
      if (told.length === 0 || !leaks(told, hidden)) return told.length === 0;
      const telling = [...seen, ...otherwise].find((_, place) => !dequal(seen[place], otherwise[place]));
      throw new Leak(`${telling?.type ?? 'An event'} tells ${viewer} what its view hides: ${JSON.stringify(telling)}.`);
    });
    return { unaware, held: held.length };
  }
}

function accepted<State, Event extends Tagged>(step: Step<State, Event> | Refusal): Step<State, Event> | null {
  return step.accepted ? step : null;
}
