import {
  claimedNames,
  Discrepancy,
  evolveMatch,
  itemAt,
  RecordVerifier,
  takenBackIn,
  UnreadableRecord,
} from 'rollbook/engine';
import type { Entry, Game, Match, SeatNames } from 'rollbook/engine';
import { Failure, UNUSABLE } from '../failure';
import { linesOf } from '../text-file';

/** A jump folds at most this many events. */
const MILESTONES_APART = 200;

/** A whole match, which can be seen at any version. */
export class Timeline {
  /** The match at versions 1, 201, 401 and so on, as far as it has been looked at. */
  readonly #milestones: Match[] = [];
  #last: Match | null = null;
  /** The versions of the events that were taken back. */
  readonly takenBack: ReadonlySet<number>;

  constructor(
    readonly game: Game,
    readonly entries: readonly Entry[],
    readonly nameOf: SeatNames,
  ) {
    this.takenBack = takenBackIn(entries.map(({ version, event }) => ({ version, data: event })));
  }

  /** Only a record that verifies is shown, so that a replay is never of something that did not happen. */
  static async read(file: string, games: readonly Game[]): Promise<Timeline> {
    const verifier = new RecordVerifier(games);
    const entries: Entry[] = [];
    let line = 0;
    try {
      for await (const text of linesOf(file)) {
        line++;
        const entry = verifier.read(text);
        if (entry) entries.push(entry);
      }
      const { game, header } = verifier.end();
      return new Timeline(game, entries, claimedNames(header));
    } catch (error) {
      if (error instanceof UnreadableRecord) throw new Failure(`${file}: ${error.message}`, UNUSABLE);
      if (error instanceof Discrepancy)
        throw new Failure(`${file}: Line ${line}: the record is not sound. ${error.message}`);
      throw error;
    }
  }

  get length(): number {
    return this.entries.length;
  }

  get seats(): number {
    return this.matchAt(1).terms.seats.length;
  }

  matchAt(version: number): Match {
    const nearest = Math.min(Math.floor((version - 1) / MILESTONES_APART), this.#milestones.length - 1);
    let match = this.#milestones[nearest] ?? this.#next(null);
    if (this.#last && this.#last.version > match.version && this.#last.version <= version) match = this.#last;
    while (match.version < version) match = this.#next(match);
    return (this.#last = match);
  }

  #next(before: Match | null): Match {
    const index = before?.version ?? 0;
    const match = evolveMatch(this.game, before, itemAt(this.entries, index));
    if (index % MILESTONES_APART === 0) this.#milestones[index / MILESTONES_APART] = match;
    return match;
  }
}
