import { dequal } from 'dequal/lite';
import { commitmentOf, seedOf } from '../dice/commitment';
import type { Seed } from '../dice/seeded-dice';
import type { Game } from '../game/game';
import type { MatchCommand } from './commands';
import { decideMatch, startMatch } from './decide';
import { differenceBetween } from './difference';
import type { Step } from './draft';
import { encodeEvent } from './encoding';
import { tableEventSchema, type MatchEvent } from './events';
import type { Entry, Match } from './match';

/** The first event of a log that does not follow from the secret and the recorded commands. */
export class Discrepancy extends Error {
  constructor(
    readonly version: number,
    problem: string,
  ) {
    super(`Event ${version}: ${problem}`);
  }
}

/** Decides a match's commands again, and compares their events with the log's. Throws a Discrepancy. */
export class Auditor {
  readonly #game: Game;
  readonly #secret: string;
  #table: { seed: Seed; match: Match } | undefined;
  #due: Entry[] = [];
  #version = 0;

  constructor(game: Game, secret: string) {
    this.#game = game;
    this.#secret = secret;
  }

  check(logged: Entry): void {
    this.#version++;
    if (logged.version !== this.#version) this.#fail(`the log has event ${logged.version} in its place.`);
    if (this.#due.length === 0) this.#due = [...this.#decideAgain(logged).entries];
    const due = this.#due.shift() ?? this.#fail('its command leads to no event.');

    const difference = differenceBetween(
      encodeEvent(this.#game, logged.event),
      encodeEvent(this.#game, asRead(due.event)),
    );
    if (difference) this.#fail(difference);
    if (logged.at !== due.at) this.#fail('its time is out of order.');
    if (!dequal(logged.cause?.rolls, due.cause?.rolls) || logged.cause?.drew !== due.cause?.drew)
      this.#fail('the rolls noted beside it are not those of the dice.');
  }

  /** The match that the log leads to. */
  end(): Match {
    if (!this.#table || this.#due.length > 0) throw new Discrepancy(this.#version + 1, 'it is missing.');
    return this.#table.match;
  }

  #decideAgain({ event, cause, at }: Entry): Step {
    if (!cause) this.#fail('no command leads to it.');
    if (!this.#table) {
      if (event.type !== 'MatchStarted') this.#fail('a match begins with MatchStarted.');
      const { type, ...terms } = event;
      if (commitmentOf(this.#secret) !== terms.commitment) this.#fail('the secret does not match the commitment.');
      const seed = seedOf(this.#secret, terms.entropy);
      const step = this.#ruled(() => startMatch(this.#game, terms, { seed, now: at, unchecked: true }));
      this.#table = { seed, match: step.match };
      return step;
    }
    const { command } = cause;
    if (command.type === 'Start') this.#fail('the match has started already.');
    const { seed, match } = this.#table;
    const step = this.#ruled(() =>
      decideMatch(this.#game, match, this.#parsed(command), { seed, now: at, unchecked: true }),
    );
    if (!step.accepted) this.#fail(`the rules refuse its command: ${step.message}`);
    this.#table = { seed, match: step.match };
    return step;
  }

  #parsed(command: MatchCommand): MatchCommand {
    if (!('action' in command)) return command;
    const schema = command.type === 'Act' ? this.#game.schemas.action : this.#game.house?.action;
    const action = schema?.safeParse(command.action).data;
    if (!action) throw new Error(`its action is not one of ${this.#game.title}`);
    return { ...command, action: { ...action } };
  }

  #ruled<Result>(decide: () => Result): Result {
    try {
      return decide();
    } catch (error) {
      return this.#fail(`it cannot be decided: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  #fail(problem: string): never {
    throw new Discrepancy(this.#version, problem);
  }
}

/** As it would be read back from the log. */
function asRead(event: MatchEvent): MatchEvent {
  return event.type === 'Played' ? event : tableEventSchema.parse(event);
}
