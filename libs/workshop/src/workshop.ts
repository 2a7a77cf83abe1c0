import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal/lite';
import { counted, explainIssues, range, spanOf, type Line, type LineAction, type Seat } from 'rollbook/engine';
import { automaticAction } from './bots';
import { addressOf, type Build } from './build';
import { problemOf } from './problem';
import type { Problem, Snapshot, Generation } from './protocol';
import { Refused } from './refused';
import { Timeline } from './timeline';

/** A pause for thought counts as no longer than this, so that no clock runs out while its author edits. */
const LONGEST_WAIT_MS = 10_000;

/** Each kind of problem is cleared by something else: the next build, the next change of the line, the next generation. */
const TITLES = {
  build: 'The game does not load',
  rules: 'A rule failed',
  screen: 'The screen failed',
  site: 'The site does not start',
};
type ProblemKind = keyof typeof TITLES;

export interface WorkshopPlan {
  /** The game's folder. */
  readonly root: string;
  readonly botDelayMs: number;
  readonly onProblem: (problem: Problem) => void;
}

/** One game, one line of play in it, and who plays its seats. All open pages show the same. */
export class Workshop {
  readonly #problems = new Map<ProblemKind, Problem>();
  readonly #waiting: (() => void)[] = [];
  #build: Build | undefined;
  #timeline: Timeline | undefined;
  /** The line while the rules cannot start its match. */
  #unstarted: Line | undefined;
  #bots = new Set<Seat>();
  #botTimer: NodeJS.Timeout | undefined;
  #saved: Snapshot['saved'] = null;
  /** The two parts of a generation's id. */
  #opening = randomUUID();
  #reloads = 0;
  #movedAt = Date.now();
  #revision = 0;

  constructor(private readonly plan: WorkshopPlan) {}

  get build(): Build | undefined {
    return this.#build;
  }

  get timeline(): Timeline | undefined {
    return this.#timeline;
  }

  get bots(): ReadonlySet<Seat> {
    return this.#bots;
  }

  get saved(): Snapshot['saved'] {
    return this.#saved;
  }

  get reloads(): number {
    return this.#reloads;
  }

  get generation(): Generation | null {
    const build = this.#build;
    if (!build || !this.#timeline) return null;
    return { id: `${this.#opening}/${this.#reloads}`, rules: build.game.build, screen: addressOf(build, 'screen.js') };
  }

  get problem(): Problem | null {
    return this.#problems.get('build') ?? [...this.#problems.values()].at(-1) ?? null;
  }

  /** Reads at once, and then after each change. A slow reader gets several changes as one. */
  async *follow<Value>(read: () => Value): AsyncGenerator<Value> {
    for (let seen = -1; ;) {
      if (seen === this.#revision) await new Promise<void>((changed) => this.#waiting.push(changed));
      seen = this.#revision;
      yield read();
    }
  }

  /** Takes the folder as it was saved. Other rules decide the line again. */
  load(build: Build): void {
    const [before, old] = [this.#build, this.#timeline];
    if (before?.hash === build.hash && this.#problems.size === 0) return;
    const keepsEvents = before?.game === build.game && !this.#problems.has('rules');
    // A page that has met no problem takes a new screen without opening its match again.
    if (!keepsEvents || this.#problems.size > 0) this.#reloads++;
    this.#build = build;
    this.#problems.clear();
    if (!keepsEvents || !old) {
      const { id, seats } = build.game;
      const line = old?.line ?? this.#unstarted ?? { game: id, seats: seats.min, seed: '1', actions: [] };
      this.#decide({ ...line, game: id, seats: Math.min(Math.max(line.seats, seats.min), seats.max) }, build);
      if (old && !old.isAtEnd) this.#timeline?.seek(this.#timeline.endOfAction(old.actionsSoFar));
    }
    if (before) this.#saved = { count: (this.#saved?.count ?? 0) + 1, text: whatChanged(old, this.#timeline) };
    this.#moved();
  }

  /** Begins another line of play. One that comes before the first build is kept until there is one. */
  open(line: Line): void {
    const build = this.#build;
    if (build) demandFit(line, build);
    this.#bots = new Set(range(line.seats).filter((seat) => isBotIn(line, seat) ?? this.#bots.has(seat)));
    this.#saved = null;
    if (build) this.#decide(line, build);
    else this.#unstarted = line;
    this.#moved({ anew: true });
  }

  seek(version: number): void {
    const timeline = this.playing();
    const { version: from, isSettled } = timeline;
    timeline.seek(version);
    // A screen or a view that failed in the middle of a command gets another try.
    this.#moved({ anew: timeline.version < from || !isSettled });
  }

  playOn(): void {
    this.playing().cut();
    this.#problems.delete('rules');
    this.#moved({ anew: true });
  }

  setBot(seat: Seat, on: boolean): void {
    if (on) this.#bots.add(seat);
    else this.#bots.delete(seat);
    this.#moved();
  }

  /** Throws a refusal, and what the rules threw. */
  play(action: LineAction): void {
    const timeline = this.playing();
    const earlierStop = timeline.stop;
    const stop = timeline.play({
      waitMs: Math.min(Math.max(0, Date.now() - this.#movedAt), LONGEST_WAIT_MS),
      ...action,
    });
    if (stop && 'accepted' in stop) throw new Refused(stop.message, stop.reason);
    if (stop) this.report('rules', stop.thrown);
    else if (timeline.stop !== earlierStop) this.#problems.delete('rules');
    this.#moved();
    if (stop) throw stop.thrown;
  }

  timeOut(): void {
    for (const action of this.playing().timeOutActions()) this.play({ waitMs: LONGEST_WAIT_MS, ...action });
  }

  report(kind: ProblemKind, thrown: unknown): void {
    const { rules, screen } = this.#build?.folder ?? {};
    const problem = problemOf(
      TITLES[kind],
      thrown,
      this.plan.root,
      { rules, screen, build: undefined, site: undefined }[kind],
    );
    // Every seat's page may report the same.
    if (dequal(this.#problems.get(kind), problem)) return;
    this.#problems.set(kind, problem);
    this.plan.onProblem(problem);
    this.#changed();
  }

  playing(): Timeline {
    if (!this.#timeline) throw new Refused('There is no match until the game loads.');
    return this.#timeline;
  }

  close(): void {
    clearTimeout(this.#botTimer);
    this.#botTimer = undefined;
  }

  #decide(line: Line, { game }: Build): void {
    this.#problems.delete('rules');
    [this.#timeline, this.#unstarted] = [undefined, line];
    try {
      this.#timeline = new Timeline(game, line, (surplus) => this.report('rules', surplus));
      const { stop } = this.#timeline;
      if (stop && 'thrown' in stop) this.report('rules', stop.thrown);
    } catch (thrown) {
      this.report('rules', thrown);
    }
  }

  #moved({ anew = false } = {}): void {
    if (anew) {
      this.#opening = randomUUID();
      this.#problems.delete('screen');
    }
    this.#movedAt = Date.now();
    this.#changed();
    clearTimeout(this.#botTimer);
    const timer = setTimeout(() => void this.#playBot(() => timer === this.#botTimer), this.plan.botDelayMs);
    this.#botTimer = timer;
  }

  /** Bots wait while an earlier event is on show or an action is stopped, since their move would drop what follows. */
  async #playBot(isStillDue: () => boolean): Promise<void> {
    const timeline = this.#timeline;
    if (!timeline?.isAtEnd || timeline.stop) return;
    try {
      const action = await automaticAction(timeline.game, timeline.match, this.#bots);
      if (action && isStillDue()) this.play(action);
    } catch (error) {
      const thrown = error instanceof Refused ? new Error(`The bot's action is refused: ${error.message}`) : error;
      if (isStillDue()) this.report('rules', thrown);
    }
  }

  #changed(): void {
    this.#revision++;
    for (const wake of this.#waiting.splice(0)) wake();
  }
}

function demandFit(line: Line, { game }: Build): void {
  const { min, max } = game.seats;
  if (line.game !== game.id) throw new Refused(`This is a match of "${line.game}", and not of "${game.id}".`);
  if (line.seats < min || line.seats > max) throw new Refused(`${game.title} has ${spanOf(min, max)} seats.`);
  const { error } = game.schemas.options.safeParse(line.options ?? {});
  if (error) throw new Refused(`The options do not fit: ${explainIssues(error)}`);
}

/** Undefined if the line does not say who sits there. */
function isBotIn({ terms }: Line, seat: Seat): boolean | undefined {
  return terms?.seats && terms.seats[seat]?.account === null;
}

function whatChanged(before: Timeline | undefined, after: Timeline | undefined): string {
  if (before === after || !before || !after) return 'Reloaded';
  if (after.line.actions.length === 0) return 'New rules loaded';
  const decided = `${counted(after.decided, 'action')} decided again`;
  const other = after.entries.find(({ event }, index) => !dequal(event, (before.entries[index] ?? { event }).event));
  if (other) return `${decided}: the first difference is at event ${other.version}`;
  return after.stop ? `${decided}, of ${after.line.actions.length}` : `${decided}, to the same events`;
}
