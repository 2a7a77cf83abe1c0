import type { Refusal } from '../decision';
import { commitmentOf, hashText, seedOf } from '../dice/commitment';
import type { GameOf, Tagged } from '../game/game';
import { range } from '../lists';
import { timeOutTurn } from '../match/autoplay';
import type { MatchCommand } from '../match/commands';
import { decideMatch, startMatch, type CommandContext } from '../match/decide';
import type { Step } from '../match/draft';
import type { Terms } from '../match/events';
import type { Entry, Match } from '../match/match';
import { TABLE_VERSION } from '../match/table-rules';
import { eventLine, headerLine } from '../record/format';
import { numberedSeats, type Seat } from '../viewer';

export interface LocalMatchOptions {
  /** Any text. The same seed gives the same dice. */
  readonly seed: string;
  /** In place of the seed's, to play a server's match again. */
  readonly secret?: string;
  readonly startedAt?: number;
  readonly seats?: number;
  readonly options?: unknown;
  /** Other terms than those of a plain match between people. */
  readonly terms?: Partial<Terms>;
  /** Hears of each step before it is taken. `before` is null for the start. */
  readonly onStep?: (before: Match | null, step: Step, context: CommandContext) => void;
}

const START = Date.UTC(2026, 0, 1);
export const SECONDS_BETWEEN_ACTIONS = 10;

/** The secret of a local match with this seed. Simulations' published figures depend on it. */
export function localSecret(seed: string): string {
  return commitmentOf(hashText(seed));
}

/** A match in memory with a clock of its own, for simulations and tests. */
export class LocalMatch<State, Event extends Tagged> {
  entries: Entry<Event>[];
  readonly #secret: string;
  readonly #onStep: LocalMatchOptions['onStep'];
  #context: CommandContext;
  #match: Match<State>;

  constructor(
    readonly game: GameOf<State, Event>,
    { seed, secret, startedAt = START, seats = game.seats.min, options = {}, terms, onStep }: LocalMatchOptions,
  ) {
    this.#onStep = onStep;
    this.#secret = secret ?? localSecret(seed);
    this.#context = { seed: seedOf(this.#secret, terms?.entropy ?? []), now: startedAt };
    const allTerms: Terms = {
      id: seed,
      game: game.id,
      rulesVersion: game.version,
      tableVersion: TABLE_VERSION,
      options: game.schemas.options.parse(options),
      seats: range(seats).map((seat) => ({ account: `player${seat}`, host: seat === 0, seniority: seat })),
      commitment: commitmentOf(this.#secret),
      entropy: [],
      turnSeconds: seats > 1 ? 300 : null,
      onAbandon: 'BOT',
      lobby: null,
      private: false,
      rated: false,
      daily: null,
      ...terms,
    };
    const step = startMatch(game, allTerms, this.#context);
    onStep?.(null, step, this.#context);
    this.#match = step.match;
    this.entries = [...step.entries];
  }

  get match(): Match<State> {
    return this.#match;
  }

  get context(): CommandContext {
    return this.#context;
  }

  /** What the next action will be decided with. */
  get nextContext(): CommandContext {
    return { ...this.#context, now: this.#context.now + SECONDS_BETWEEN_ACTIONS * 1000 };
  }

  /** The game's own events so far. */
  get events(): Event[] {
    return this.entries.flatMap(({ event }) => (event.type === 'Played' ? [event.event] : []));
  }

  wait(seconds = SECONDS_BETWEEN_ACTIONS): void {
    this.#context = { ...this.#context, now: this.#context.now + Math.round(seconds * 1000) };
  }

  /** A player's action, after a pause for thought. */
  act(seat: Seat, action: unknown): Step<State, Event> | Refusal {
    this.wait();
    return this.send({ type: 'Act', seat, by: 'PLAYER', action: { ...this.game.schemas.action.parse(action) } });
  }

  send(command: MatchCommand): Step<State, Event> | Refusal {
    const step = decideMatch(this.game, this.#match, command, this.#context);
    return step.accepted ? this.take(step) : step;
  }

  /** Lets the clock run out. */
  timeOut(): Step<State, Event> {
    const { deadline, turn } = this.#match.clock;
    this.#context = { ...this.#context, now: Math.max(this.#context.now, deadline ?? 0) };
    return this.take(timeOutTurn(this.game, this.#match, turn, this.#context));
  }

  take(step: Step<State, Event>): Step<State, Event> {
    this.#onStep?.(this.#match, step, this.#context);
    this.#match = step.match;
    this.entries.push(...step.entries);
    return step;
  }

  /** Goes back or forward to what the match was after some step. `entries` is a log that reaches that far. */
  goTo(match: Match<State>, entries: readonly Entry<Event>[]): void {
    this.#match = match;
    this.#context = { ...this.#context, now: match.updatedAt };
    this.entries = entries.slice(0, match.version);
  }

  record(): string {
    const players = this.#match.terms.seats.map((_, seat) => numberedSeats(seat));
    const lines = this.entries.map((entry) => eventLine(this.game, entry));
    return headerLine(this.#match, this.#secret, players) + lines.join('');
  }
}
