import { Injectable } from '@nestjs/common';
import { Shared } from '@rollbook/api';
import { describeEvent, type Entry, type Match, type Viewer } from 'rollbook/engine';
import type { Folded, StoredEvent } from '@rollbook/event-store';
import { mapNow, runSoon } from '@rollbook/guard';
import { LRUCache } from 'lru-cache';
import { Games } from '../games';
import { entryOf, Matches } from '../matches';
import { RecentSteps } from '../recent-steps';
import { Visibility } from '../visibility';
import { patchBetween } from './json-patch';
import type { MatchChange, MatchUpdate } from './models';
import { progressOf, timeOf, type Progress, type Wanted } from './progress';

interface Advance {
  /** Just after the entries. */
  readonly match: Match;
  readonly entries: readonly Entry[];
}

/** An advance as one viewer gets it. `progress` is set once its change is made, and the next patch starts from it. */
interface Told {
  progress?: Progress;
}

/** An advance with what its spectators share. */
interface Watched extends Advance {
  update?: Shared;
  /** By what is wanted. */
  readonly told: Record<string, SharedTold>;
}

interface SharedTold extends Told {
  /** By the progress that they start from. */
  readonly changes: Map<Progress | undefined, Shared>;
}

/** A change is made only when its subscription's field is resolved, so that the work is metered. */
export type MakeChange = () => Promise<MatchChange>;

/** An answer may hold names and presence, which change between moves, so it is shared only briefly. */
const SHARED_FOR_MS = 1000;

/** What subscribers are told of a match. Spectators who keep up get the same value, so its work is done once. */
@Injectable()
export class Updates {
  /** The last advance of each match that is being watched, by its id. */
  readonly #watched = new LRUCache<string, Watched>({ max: 2000, ttl: SHARED_FOR_MS, ttlAutopurge: true });

  constructor(
    private readonly games: Games,
    private readonly matches: Matches,
    private readonly steps: RecentSteps,
    private readonly visibility: Visibility,
  ) {}

  async *updates(id: string, from: Folded<Match> | null, viewer: Viewer, signal: AbortSignal) {
    for await (const { events, folded } of this.matches.follow(id, from, signal)) {
      if (viewer === 'spectator') {
        const watched = this.#watchedOf(folded.state, events);
        yield (watched.update ??= new Shared(this.#updateOf(watched, viewer)));
      } else yield this.#updateOf(this.#advanceOf(folded.state, events), viewer);
    }
  }

  /** A subscriber that has no event to catch up on first gets the match as it is `now`. */
  async *changes(now: Folded<Match>, from: Folded<Match> | null, viewer: Viewer, wanted: Wanted, signal: AbortSignal) {
    let last: Told = {};
    const changeTo = (match: Match, events: readonly StoredEvent[]): MakeChange | Shared => {
      const before = last.progress;
      const maker = (advance: Advance, told: Told) => () => this.#changeOf(advance, viewer, wanted, before, told);
      if (viewer !== 'spectator') return maker(this.#advanceOf(match, events), (last = {}));
      const watched = this.#watchedOf(match, events);
      const told = (last = watched.told[`${wanted.legalActions} ${wanted.text}`] ??= { changes: new Map() });
      const shared = told.changes.get(before) ?? new Shared(maker(watched, told));
      told.changes.set(before, shared);
      return shared;
    };
    if (from === now) yield changeTo(now.state, []);
    for await (const { events, folded } of this.matches.follow(now.id, from, signal)) {
      yield changeTo(folded.state, events);
    }
  }

  #advanceOf(match: Match, events: readonly StoredEvent[]): Advance {
    const game = this.matches.gameOf(match);
    const entries = this.steps.lastEntries(match, events.length) ?? mapNow(events, (stored) => entryOf(game, stored));
    return { match, entries };
  }

  #watchedOf(match: Match, events: readonly StoredEvent[]): Watched {
    const known = this.#watched.get(match.terms.id);
    if (known?.match === match && known.entries.length === events.length) return known;
    const watched: Watched = { told: {}, ...this.#advanceOf(match, events) };
    this.#watched.set(match.terms.id, watched);
    return watched;
  }

  #updateOf({ match, entries }: Advance, viewer: Viewer): MatchUpdate {
    return { events: this.visibility.events(match, entries, viewer), match: this.visibility.as(match, viewer) };
  }

  async #changeOf(
    { match, entries }: Advance,
    viewer: Viewer,
    wanted: Wanted,
    before: Progress | undefined,
    told: Told,
  ) {
    const { games, visibility } = this;
    const game = games.of(match);
    const { accounts, nameOf } = await visibility.peopleIn(match);
    return runSoon(game, (): MatchChange => {
      const events = visibility.events(match, entries, viewer).map(({ version, type, at, data, seen }) => {
        return { version, type, text: describeEvent(game, seen, nameOf), at: timeOf(at), data };
      });
      told.progress ??= progressOf(
        games,
        match,
        { viewer, view: visibility.viewOf(match, viewer), accounts, nameOf },
        wanted,
      );
      return { events, patch: patchBetween(before, told.progress) };
    });
  }
}
