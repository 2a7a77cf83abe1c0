import { itemAt, range, type LineAction } from 'rollbook/engine';
import { runMatch, type CheckedMatch, type Subject, type Table } from './checked-match';
import { cpuDeadline } from './cpu-time';
import { Endless, type Fault, type FaultKind } from './fault';
import { play } from './play';
import { Players } from './players';

const SHORT_ENOUGH = 4;
const OTHER_SEEDS = 100;
const INSPECTIONS = 2;
const DRAWS_CHANGED = 30;
/** A line leads to an endless match if none of this many ways to play on from it ends. */
const WAYS_TO_PLAY_ON = 6;

/**
 * A fault of the same kind with as few actions as can be found. `horizon` is a number of actions within which the
 * game's matches end, if they do.
 */
export function shrink(subject: Subject, found: Fault, horizon: number, seconds: number): Fault {
  // Each try would take the whole time limit.
  if (found.kind === 'endless call') return found;
  const shrinker = new Shrinker(subject, found, horizon, cpuDeadline(seconds));
  shrinker.cutTheEnd();
  shrinker.leaveActionsOut();
  if (found.kind === 'endless match' || shrinker.best.line.actions.length <= SHORT_ENOUGH) return shrinker.best;
  // The dice of an action depend on its place, so leaving one out changes all later rolls. Another seed may do better.
  shrinker.tryOtherSeeds(cpuDeadline(seconds / 3));
  shrinker.leaveActionsOut();
  return shrinker.best;
}

class Shrinker {
  constructor(
    private readonly subject: Subject,
    public best: Fault,
    private readonly horizon: number,
    private readonly isLate: () => boolean,
  ) {}

  get #actions(): LineAction[] {
    return this.best.line.actions;
  }

  get #table(): Table {
    const { seed, seats, options } = this.best.line;
    return { seed, seats, options };
  }

  cutTheEnd(): void {
    for (let length = 0; length < this.#actions.length; length = Math.max(1, length * 2)) {
      this.#try(this.#actions.slice(0, length));
    }
  }

  tryOtherSeeds(isLate: () => boolean): void {
    const { seed, seats, options } = this.#table;
    for (let index = 0; index < OTHER_SEEDS && this.#actions.length > SHORT_ENOUGH && !isLate(); index++) {
      const bounds = { maxActions: Infinity, stopAfter: this.#actions.length - 1 };
      const table = { seed: `${seed}/${index}`, seats, options };
      this.#keep(runMatch(this.subject, table, (match) => play(match, index % 4 === 3 ? 'bots' : 'random', bounds)));
    }
  }

  /** Long runs first. Where seats take turns, often only a whole round can go, so every short length is tried. */
  leaveActionsOut(): void {
    for (let before = Infinity; this.#actions.length < before;) {
      before = this.#actions.length;
      for (let size = Math.ceil(before / 2); size > 0; size = size > 8 ? Math.ceil(size / 2) : size - 1) {
        for (let start = 0; start + size <= this.#actions.length && !this.isLate();) {
          if (!this.#try(this.#actions.toSpliced(start, size))) start += size > 8 ? size : 1;
        }
      }
    }
  }

  /** Gives whether these actions have become the best. */
  #try(actions: readonly LineAction[]): boolean {
    if (this.isLate()) return false;
    const { kind } = this.best;
    if (kind === 'endless match') return this.#keep(this.#endlessAfter(actions));
    return this.#keep(runMatch(this.subject, this.#table, (match) => recheck(match, actions, kind)));
  }

  #endlessAfter(actions: readonly LineAction[]): Fault | null {
    const { horizon, best } = this;
    let reached: LineAction[] = [];
    const neverEnds = range(WAYS_TO_PLAY_ON).every((way) => {
      const fault = runMatch(this.subject, this.#table, function* (match) {
        yield* replay(match, actions);
        reached = match.actions;
        const players = new Players(match, way + 1);
        for (let played = 0; played < horizon; played++) {
          if (!players.playOne(way === WAYS_TO_PLAY_ON - 1 ? 'bots' : 'random')) return;
          yield;
        }
        throw new Endless();
      });
      return fault?.kind === 'endless match';
    });
    return neverEnds ? { ...best, line: { ...best.line, actions: reached } } : null;
  }

  #keep(fault: Fault | null): boolean {
    if (fault?.kind !== this.best.kind || fault.line.actions.length >= this.#actions.length) return false;
    this.best = fault;
    return true;
  }
}

/** Plays what is left of a line. An action goes to the seat whose turn it now is, and one that is refused is skipped. */
function* replay(match: CheckedMatch, actions: readonly LineAction[], thorough = false) {
  match.thorough = thorough;
  for (const taken of actions) {
    const { toAct } = match.local.match.waiting;
    const isOutOfTurn = 'seat' in taken && toAct.length > 0 && !toAct.includes(taken.seat);
    match.take(isOutOfTurn ? { ...taken, seat: itemAt(toAct, 0) } : taken);
    yield;
  }
}

/** Plays a line, with every check at its last action, where the fault was. */
function* recheck(match: CheckedMatch, actions: readonly LineAction[], kind: FaultKind) {
  yield* replay(match, actions.slice(0, -1));
  // A leak shows only in a comparison with what might have been, and not in every one.
  for (const key of range(kind === 'leak' ? INSPECTIONS : 0)) {
    match.inspect(key);
    yield;
  }
  yield* replay(match, actions.slice(-1), true);
  match.inspect();
  yield;
  if (kind === 'leak') match.changeDraws(DRAWS_CHANGED);
}
