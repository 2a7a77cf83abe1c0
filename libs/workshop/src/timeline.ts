import { reduceNow, repeat, runNow, StepChecker } from '@rollbook/guard';
import { actionsOf, evolveMatch, itemAt, LocalMatch, NOBODY, takeAction, timeOutTurn } from 'rollbook/engine';
import type { Entry, Game, Line, LineAction, Match, Refusal } from 'rollbook/engine';

/** A server's checks take longer than deciding, so of a long line only the last actions get them. */
const CHECKED_ACTIONS = 8;

/** These only say whose turn it is. They are shown with the event before them. */
export const isClockEvent = ({ event, cause }: Entry) =>
  !cause && (event.type === 'TurnBegan' || event.type === 'WaitingChanged');

/** Why the rules did not take an action. */
export type Stop = Refusal | { readonly thrown: unknown };

/** A line of play as one version of the rules decides it, and the event of it that is on show. */
export class Timeline {
  readonly #start: Omit<Line, 'actions'>;
  readonly #local: LocalMatch<unknown, { type: string }>;
  /** After the start, and after each action that was taken. */
  readonly #matches: Match[];
  /** Those after the stop are kept, since the next save may mend the rules. */
  readonly #actions: LineAction[];
  #stop: Stop | null = null;
  #version = 1;
  #checks = true;

  /** Throws if the match cannot even start. */
  constructor(
    readonly game: Game,
    { actions, ...start }: Line,
    onSurplus: (fault: Error) => void,
  ) {
    const checker = new StepChecker();
    this.#start = start;
    this.#actions = [...actions];
    this.#local = runNow(
      () =>
        new LocalMatch(game, {
          ...start,
          onStep: (before, step, context) => {
            const surplus = this.#checks && checker.check(game, before, step, context).surplus;
            if (surplus) onSurplus(surplus);
          },
        }),
    );
    this.#matches = [this.#local.match];
    try {
      repeat(() => this.#decideNext());
    } catch (thrown) {
      this.#stop = { thrown };
    }
    this.#checks = true;
    this.#version = this.length;
  }

  get line(): Line {
    return { ...this.#start, actions: this.#actions };
  }

  /** The line as far as the event on show. */
  get lineSoFar(): Line {
    return { ...this.#start, actions: this.#actions.slice(0, this.actionsSoFar) };
  }

  get entries(): readonly Entry[] {
    return this.#local.entries;
  }

  get stop(): Stop | null {
    return this.#stop;
  }

  /** How many of the line's actions the rules have taken. */
  get decided(): number {
    return this.#matches.length - 1;
  }

  get actionsSoFar(): number {
    return this.isAtEnd ? this.decided : this.#matches.findIndex(({ version }) => version >= this.#version);
  }

  get version(): number {
    return this.#version;
  }

  /** The last event that can be on show. */
  get length(): number {
    return this.#eventAtOrBefore(this.entries.length);
  }

  get isAtEnd(): boolean {
    return this.#version === this.length;
  }

  /** Whether the event on show is the last of its command. Between two events of a command nobody can act. */
  get isSettled(): boolean {
    return this.#version === this.endOfAction(this.actionsSoFar);
  }

  get match(): Match {
    return this.isSettled
      ? itemAt(this.#matches, this.actionsSoFar)
      : { ...this.matchAt(this.#version), waiting: NOBODY };
  }

  /** The last event that can be on show once this many actions are taken. */
  endOfAction(count: number): number {
    return this.#eventAtOrBefore(itemAt(this.#matches, Math.min(count, this.decided)).version);
  }

  matchAt(version: number): Match {
    const from = this.#matches.findLast((match) => match.version <= version) ?? null;
    const fold = (match: Match | null, entry: Entry) => evolveMatch(this.game, match, entry);
    return reduceNow(this.entries.slice(from?.version ?? 0, version), fold, from) ?? itemAt(this.#matches, 0);
  }

  /** An event of the clock is passed over, in the direction of travel. */
  seek(wanted: number): void {
    let version = Math.max(1, Math.min(wanted, this.length));
    if (version > this.#version) while (isClockEvent(itemAt(this.entries, version - 1))) version++;
    this.#version = this.#eventAtOrBefore(version);
  }

  /** Forgets all that follows the command on show. */
  cut(): void {
    const count = this.actionsSoFar;
    if (count < this.decided) this.#local.goTo(itemAt(this.#matches, count), this.entries);
    this.#forgetAfter(count);
  }

  /** Plays on from the event on show. A refusal changes nothing. An action that throws stays in the line. */
  play(action: LineAction): Stop | null {
    const [count, entries, end] = [this.actionsSoFar, this.entries, this.#local.match];
    const from = itemAt(this.#matches, count);
    if (from !== end) this.#local.goTo(from, entries);
    try {
      const step = takeAction(this.#local, action);
      if (!step.accepted || step.entries.length === 0) {
        this.#local.goTo(end, entries);
        return step.accepted ? null : step;
      }
      this.#forgetAfter(count);
      this.#matches.push(step.match);
    } catch (thrown) {
      this.#local.goTo(from, entries);
      this.#forgetAfter(count);
      this.#stop = { thrown };
    }
    this.#actions.push(action);
    return this.#stop;
  }

  /** The commands that follow if the time of the turn on show runs out. */
  timeOutActions(): LineAction[] {
    const match = itemAt(this.#matches, this.actionsSoFar);
    const context = { ...this.#local.context, now: match.clock.deadline ?? 0 };
    const { entries } = timeOutTurn(this.game, match, match.clock.turn, context);
    return actionsOf([{ at: match.updatedAt, cause: null }, ...entries]);
  }

  #decideNext(): boolean {
    const action = this.#actions[this.decided];
    if (!action) return false;
    this.#checks = this.#actions.length - this.decided <= CHECKED_ACTIONS;
    const step = takeAction(this.#local, action);
    if (step.accepted) this.#matches.push(step.match);
    else this.#stop = step;
    return step.accepted;
  }

  #forgetAfter(count: number): void {
    this.#matches.length = count + 1;
    this.#actions.length = count;
    this.#stop = null;
    this.#version = this.length;
  }

  #eventAtOrBefore(version: number): number {
    return isClockEvent(itemAt(this.entries, version - 1)) ? this.#eventAtOrBefore(version - 1) : version;
  }
}
