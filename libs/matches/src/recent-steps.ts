import type { Entry, Match, Step, Viewer } from 'rollbook/engine';
import type { SeenStep } from '@rollbook/guard';
import { LRUCache } from 'lru-cache';

interface RecentStep {
  /** Just after it. */
  readonly match: Match;
  readonly entries: readonly Entry[];
  /** Each viewer's view and events, which the guard made when it checked the step. */
  readonly seen: ReadonlyMap<Viewer, SeenStep>;
}

/** Long enough for a step's answer and updates. Without this limit, ended matches would fill the cache. */
const KEPT_MS = 30_000;

/**
 * The steps that this node has just decided, so that answers and updates need not read, decode and view them again. A
 * step is found only by the very state object that it led to, and readers get that object only once it is committed.
 */
export class RecentSteps {
  /** By match: its last step alone, so that views die before the garbage collector has to keep them. */
  readonly #last = new LRUCache<string, RecentStep>({ max: 512, ttl: KEPT_MS, ttlAutopurge: true, ttlResolution: 0 });

  add({ match, entries }: Step, seen: ReadonlyMap<Viewer, SeenStep>): void {
    if (entries.length > 0) this.#last.set(match.terms.id, { match, entries, seen });
  }

  thatLedTo(match: Match): RecentStep | undefined {
    const step = this.#last.peek(match.terms.id);
    return step?.match === match ? step : undefined;
  }

  /** The last `count` entries of a match, if they are exactly one recent step. */
  lastEntries(match: Match, count: number): readonly Entry[] | undefined {
    const entries = this.thatLedTo(match)?.entries;
    return entries?.length === count ? entries : undefined;
  }
}
