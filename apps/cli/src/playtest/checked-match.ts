import { checkOutcome, demand, demandAction, Inspector, LeakFinder } from '@rollbook/checks';
import { repeat, StepChecker } from '@rollbook/guard';
import { dequal } from 'dequal/lite';
import { actionsOf, Auditor, legalActionsOf, LocalMatch, localSecret, publicDice, takeAction } from 'rollbook/engine';
import type { CommandContext, Game, Line, LineAction, Match, Step, Tagged } from 'rollbook/engine';
import { faultFrom, type Fault } from './fault';

/** How a match starts. */
export type Table = Pick<Line, 'seed' | 'seats' | 'options'>;

/** A guarded game, and the same from a second load of its bundle, as another node would have it. */
export interface Subject {
  readonly game: Game;
  readonly copy: Game;
}

/** For one action with all its checks. It is far above a server's limit, so that a busy machine is no fault. */
const STEP_LIMIT_MS = 20_000;
/** Checks that read a match from its start stop here. */
const LONGEST_HISTORY = 2000;

/** What a match is to do. It yields after each piece of work, since each has a time limit. */
export type Script = (match: CheckedMatch) => Iterable<unknown>;

/** Starts a match and runs a script on it. Gives the first fault, with the play that led to it. */
export function runMatch(subject: Subject, table: Table, script: Script): Fault | null {
  let match: CheckedMatch | undefined;
  function* pieces() {
    match = new CheckedMatch(subject, table);
    yield* script(match);
  }
  try {
    const running = pieces();
    repeat(() => !running.next().done, STEP_LIMIT_MS);
    return null;
  } catch (error) {
    return faultFrom(error, { game: subject.game.id, ...table, actions: match?.actions ?? [] });
  }
}

/** A local match whose methods throw at a fault of its game. */
export class CheckedMatch {
  readonly local: LocalMatch<unknown, Tagged>;
  /** Whether each step gets a server's checks. Without them the guard alone watches it. */
  thorough = true;
  readonly #checker = new StepChecker();
  readonly #auditor: Auditor;
  #inspector: Inspector<unknown, Tagged> | undefined;
  #attempted: LineAction | undefined;

  constructor({ game, copy }: Subject, table: Table) {
    this.#auditor = new Auditor(copy, localSecret(table.seed));
    const onStep = (before: Match | null, step: Step, context: CommandContext) =>
      this.#checkStep(game, before, step, context);
    this.local = new LocalMatch(game, { ...table, onStep });
  }

  get isOver(): boolean {
    return this.local.match.status !== 'ACTIVE';
  }

  /** Those so far, and the one that was under way when a check threw. */
  get actions(): LineAction[] {
    const trying = this.#inspector?.trying;
    const last = this.#attempted ?? (trying?.type === 'Act' ? { seat: trying.seat, action: trying.action } : []);
    return actionsOf(this.local.entries).concat(last);
  }

  /** An action that is refused is skipped, unless it is listed as legal or was chosen by a part of the game. */
  take(taken: LineAction, chosenBy?: 'bot' | 'house'): void {
    const { game, match } = this.local;
    this.#attempted = taken;
    const step = takeAction(this.local, taken);
    if (!step.accepted) {
      const isListed =
        'seat' in taken && legalActionsOf(game, match, taken.seat).some((legal) => dequal(legal, taken.action));
      demand(!isListed, `An action is listed as legal, but refused: ${step.message}`);
      demand(!chosenBy, `The ${chosenBy ?? ''} chose an action that is refused: ${step.message}`);
    }
    this.#attempted = undefined;
    if (this.local.match.outcome) checkOutcome(this.local);
  }

  timeOut(): void {
    const { clock, updatedAt } = this.local.match;
    if (clock.deadline === null) return;
    const waitMs = Math.max(0, clock.deadline - updatedAt);
    this.#attempted = { command: { type: 'TimeOut', turn: clock.turn }, waitMs };
    this.local.timeOut();
    this.#attempted = undefined;
  }

  /** What a seat that must act can do, even if a bot has taken it over. */
  choicesOf(seat: number): readonly Tagged[] {
    const { game, match } = this.local;
    const legal = game.legalActions(game.view(match.state, seat), seat);
    demandAction(seat, legal);
    return legal;
  }

  /** Runs the conformance kit's checks on the present moment. With a `key`, it tries other actions than before. */
  inspect(key?: number): void {
    const { game, entries } = this.local;
    if (entries.length > LONGEST_HISTORY) return;
    if (key !== undefined || !this.#inspector) {
      this.#inspector = new Inspector(this.local, { secrets: game.secrets, strict: false, key });
    }
    this.#inspector.inspect();
  }

  /** Changes this many of the match's draws, one at a time, and looks for a leak in what follows. */
  changeDraws(count: number): void {
    const { game, match, entries, context } = this.local;
    const leaks = new LeakFinder(game, publicDice('history', match.terms.id));
    leaks.inHistory(entries.slice(0, LONGEST_HISTORY), context.seed, count);
  }

  #checkStep(game: Game, before: Match | null, step: Step, context: CommandContext): void {
    if (this.thorough || step.match.status !== 'ACTIVE') {
      const { surplus } = this.#checker.check(game, before, step, context);
      if (surplus) throw surplus;
    }
    if (step.match.version <= LONGEST_HISTORY) for (const entry of step.entries) this.#auditor.check(entry);
  }
}
