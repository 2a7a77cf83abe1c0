import { dequal } from 'dequal/lite';
import type { Refusal } from '../decision';
import type { Dice } from '../dice/dice';
import { publicDice } from '../dice/seeded-dice';
import type { GameOf, Secrets, Tagged } from '../game/game';
import { asJson } from '../json';
import { itemAt } from '../lists';
import type { MatchCommand } from '../match/commands';
import { decideMatch } from '../match/decide';
import { decodeEvent, encodeEvent } from '../match/encoding';
import { evolveMatch, mayActNow, seatsOf, type Entry, type Match } from '../match/match';
import { legalActionsOf } from '../match/visibility';
import type { LocalMatch } from '../simulation/local-match';
import { numberedSeats, type Seat, type Viewer } from '../viewer';
import { LeakFinder } from './leaks';
import { afterStorage, deepFreeze } from './storage-trip';
import { demand, demandAction, demandSame, Impurity, Leak, unlessThrown } from './violation';

export interface Tally {
  states: number;
  refusals: number;
  /** How often scrambling really changed a state or an event. */
  scrambles: number;
}

export interface Inspection<State, Event> {
  readonly secrets: Secrets<State, Event> | undefined;
  /** Also demands what a game can be played without: a scrambler for its secrets, and well-worded refusals. */
  readonly strict: boolean;
  /** Inspectors of one match with different keys try different actions. */
  readonly key?: number;
}

const LEGAL_ACTIONS_TRIED = 6;
const STALE_ACTIONS_TRIED = 4;
const STALE_ACTIONS_KEPT = 200;

/** The states that are kept for takebacks were checked in their time. */
const withoutPast = <State>(match: Match<State>): Match<State> => ({ ...match, takebackPoints: [] });

/** Checks the contract on one match as it is played. */
export class Inspector<State, Event extends Tagged> {
  /** The action that was being tried when `inspect` threw, if any. */
  trying: MatchCommand | null = null;
  readonly #game: GameOf<State, Event>;
  readonly #secrets: Secrets<State, Event> | undefined;
  readonly #strict: boolean;
  readonly #dice: Dice;
  readonly #leaks: LeakFinder<State, Event>;
  /** Actions that were legal once: a cheap source of well-formed actions that no longer are. */
  #stale: Tagged[] = [];
  #restored: Match<State> | null = null;

  constructor(
    private readonly local: LocalMatch<State, Event>,
    { secrets, strict, key }: Inspection<State, Event>,
    private readonly tally: Tally = { states: 0, refusals: 0, scrambles: 0 },
  ) {
    this.#game = local.game;
    this.#secrets = secrets;
    this.#strict = strict;
    const path = [local.match.terms.id, ...(key === undefined ? [] : [key])];
    this.#dice = publicDice('inspector', ...path);
    this.#leaks = new LeakFinder(local.game, publicDice('leaks', ...path));
  }

  inspect(): void {
    const { entries } = this.local;
    const match = withoutPast(this.local.match);
    deepFreeze(match);
    this.tally.states++;
    const unread = entries.slice(this.#restored?.version ?? 0);
    const isFirst = !this.#restored;
    const restored = this.#checkStorage(match, unread);
    const viewers: Viewer[] = [...seatsOf(match), 'spectator', 'everything'];
    for (const viewer of viewers) {
      this.#checkView(match, restored, viewer);
      for (const { event } of unread) if (event.type === 'Played') this.#checkEvent(event.event, viewer);
    }
    for (const seat of seatsOf(match)) this.#checkActions(match, restored, seat);
    if (isFirst) this.#leaks.inSetUp(match.terms, this.local.context);
  }

  #checkStorage(live: Match<State>, unread: readonly Entry<Event>[]): Match<State> {
    const folded = unread.reduce((match, entry) => {
      const event = decodeEvent(this.#game, afterStorage(encodeEvent(this.#game, entry.event)));
      const after = withoutPast(evolveMatch(this.#game, match, { ...entry, event }));
      if (entry.version < live.version) this.#checkMoment(after);
      return after;
    }, this.#restored);
    demandSame(folded, live, 'A stored snapshot and the stored events after it must give the live state.');
    this.#restored = afterStorage(live);
    demandSame(this.#restored, live, 'A state must be plain JSON.');
    return this.#restored;
  }

  /** A replay stops after any event, also between two of one command. */
  #checkMoment(match: Match<State>): void {
    const viewer = this.#dice.pick<Viewer>([...seatsOf(match), 'spectator', 'everything']);
    // Set-up has few states, and games most often forget to handle them, so each is checked for each kind of viewer.
    for (const each of this.#restored ? [viewer] : [0, 'spectator' as const, 'everything' as const]) {
      this.#game.render(this.#game.schemas.view.parse(this.#game.view(match.state, each)), numberedSeats);
    }
  }

  #checkView(match: Match<State>, restored: Match<State>, viewer: Viewer): void {
    const game = this.#game;
    const view = game.view(match.state, viewer);
    demandSame(asJson(game.schemas.view.parse(view)), asJson(view), 'A view must fit its schema exactly.');
    demandSame(game.view(restored.state, viewer), view, 'A view must not depend on the order of keys.');
    demand(game.render(view, numberedSeats).trim() !== '', 'A view must have a text picture.');
    if (viewer === 'everything') return;
    if (this.#secrets) {
      const scrambled = this.#scrambled(match, viewer);
      demandSame(game.view(scrambled.state, viewer), view, `The view of ${viewer} gives a secret away.`, Leak);
    } else if (this.#strict && viewer === 'spectator') {
      demandSame(game.view(match.state, 'everything'), view, 'A game with secrets must give the kit `secrets`.');
    }
  }

  #checkEvent(event: Event, viewer: Viewer): void {
    const game = this.#game;
    const seen = game.redact(event, viewer);
    demandSame(asJson(game.schemas.seenEvent.parse(seen)), asJson(seen), `${event.type} must fit its schema exactly.`);
    const sentence = game.describe(seen, numberedSeats);
    demand(sentence !== '' && !/undefined|NaN|\[object/.test(sentence), `${event.type} is described as "${sentence}".`);
    if (viewer === 'everything' || !this.#secrets) return;
    const scrambled = this.#secrets.scrambleEvent(event, viewer, this.#dice);
    if (!dequal(scrambled, event)) this.tally.scrambles++;
    demandSame(game.redact(scrambled, viewer), seen, `${event.type} gives a secret away to ${viewer}.`, Leak);
  }

  #checkActions(match: Match<State>, restored: Match<State>, seat: Seat): void {
    if (!mayActNow(this.#game, match, seat) || match.attendance[seat]?.resigned) return;
    const legal = legalActionsOf(this.#game, match, seat);
    demandAction(seat, legal);

    const tried = this.#some(legal, LEGAL_ACTIONS_TRIED);
    const doubtful = [
      ...this.#some(this.#stale, STALE_ACTIONS_TRIED),
      ...(this.#secrets?.probes?.(match.state, seat, this.#dice) ?? []),
    ];
    this.#stale = [...this.#stale, ...tried].slice(-STALE_ACTIONS_KEPT);
    const scrambled = this.#scrambled(match, seat);

    for (const action of [...tried, ...doubtful]) {
      const name = JSON.stringify(action);
      this.trying = this.#commandOf(seat, action);
      const decided = this.#decide(match, seat, action);
      demandSame(
        this.#decide(restored, seat, action),
        decided,
        `${name} must be decided the same from a snapshot.`,
        Impurity,
      );
      if (decided.refusal) {
        demand(!tried.includes(action), `${name} is listed as legal, but refused: ${decided.refusal.message}`);
        if (this.#strict) checkWording(name, decided.refusal);
        this.tally.refusals++;
      }
      if (scrambled === match) continue;
      const answer = unlessThrown(() => this.#decide(scrambled, seat, action));
      if (answer) demandSame(answer.refusal, decided.refusal, `The answer to ${name} gives a secret away.`, Leak);
    }
    const index = this.#dice.between(0, tried.length - 1);
    const commandAt = (place: number) => this.#commandOf(seat, itemAt(tried, place % tried.length));
    this.trying = commandAt(index);
    this.#leaks.inActions(match, this.trying, tried.length > 1 ? commandAt(index + 1) : null, this.local.nextContext);
    if (this.#secrets) {
      const viewer = this.#dice.pick<Viewer>([...seatsOf(match), 'spectator']);
      const scramble = () => this.#scrambled(match, viewer);
      this.#leaks.inScrambled(match, scramble, viewer, this.trying, this.local.nextContext);
    }
    this.trying = null;
  }

  #commandOf(seat: Seat, action: Tagged): MatchCommand {
    return { type: 'Act', seat, by: 'PLAYER', action: { ...this.#game.schemas.action.parse(action) } };
  }

  #decide(match: Match<State>, seat: Seat, action: Tagged) {
    const step = decideMatch(this.#game, match, this.#commandOf(seat, action), this.local.nextContext);
    return step.accepted ? { entries: step.entries, refusal: null } : { entries: [], refusal: step };
  }

  #scrambled(match: Match<State>, viewer: Viewer): Match<State> {
    const state = this.#secrets?.scrambleState(match.state, viewer, this.#dice) ?? match.state;
    if (dequal(state, match.state)) return match;
    this.tally.scrambles++;
    return { ...match, state };
  }

  #some<Item>(items: readonly Item[], count: number): Item[] {
    return items.length <= count ? [...items] : Array.from({ length: count }, () => this.#dice.pick(items));
  }
}

function checkWording(action: string, { reason, message }: Refusal): void {
  demand(/^[A-Z][A-Z0-9_]*$/.test(reason), `The reason for refusing ${action} must be a code.`);
  demand(/[.!?]$/.test(message), `The message for refusing ${action} must be a sentence.`);
}
