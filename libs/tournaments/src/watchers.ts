import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Wakeup, type Folded } from '@rollbook/event-store';
import type { Tournament } from './rules/tournament';
import { Tournaments } from './tournaments';

type Version = Folded<Tournament>;

/** A start is news to every player at once, and moves must be served between their answers. */
const WOKEN_IN_A_TURN = 16;

interface Watch {
  latest: Version;
  failure?: { readonly error: unknown };
  /** Each says whether it had news. */
  readonly listeners: Set<() => boolean>;
  readonly stopping: AbortController;
}

/** A busy tournament changes many times a second, so a node follows it once, however many watch it. */
@Injectable()
export class Watchers {
  readonly #watches = new Map<string, Watch>();

  constructor(private readonly tournaments: Tournaments) {}

  /** `from`, and then the latest version whenever it `differs` from the last one given. Versions between are skipped. */
  async *follow(from: Version, signal: AbortSignal, differs: (given: Tournament, latest: Tournament) => boolean) {
    if (signal.aborted) return;
    const watch = this.#watches.get(from.id) ?? this.#open(from);
    const wakeup = new Wakeup();
    let given = from;
    const hasNews = () => watch.latest.version > given.version && differs(given.state, watch.latest.state);
    const listener = () => {
      const wakes = watch.failure !== undefined || hasNews();
      if (wakes) wakeup.notify();
      return wakes;
    };
    // Also called on abort, since a generator that is no longer read never reaches its finally block.
    const leave = () => {
      if (watch.listeners.delete(listener) && watch.listeners.size === 0) this.#close(watch);
      wakeup.notify();
    };
    watch.listeners.add(listener);
    signal.addEventListener('abort', leave);
    try {
      yield given;
      while (watch.listeners.has(listener)) {
        if (watch.failure) throw watch.failure.error;
        if (hasNews()) yield (given = watch.latest);
        else await wakeup.notified();
      }
    } finally {
      leave();
    }
  }

  #open(from: Version): Watch {
    const watch: Watch = { latest: from, listeners: new Set(), stopping: new AbortController() };
    this.#watches.set(from.id, watch);
    void this.#keepUp(watch);
    return watch;
  }

  #close(watch: Watch): void {
    watch.stopping.abort();
    if (this.#watches.get(watch.latest.id) === watch) this.#watches.delete(watch.latest.id);
  }

  async #keepUp(watch: Watch): Promise<void> {
    try {
      for await (const { folded } of this.tournaments.follow(watch.latest.id, watch.latest, watch.stopping.signal)) {
        watch.latest = folded;
        await tell(watch);
      }
    } catch (error) {
      watch.failure = { error };
      this.#close(watch);
      await tell(watch);
    }
  }
}

async function tell({ listeners }: Watch): Promise<void> {
  let woken = 0;
  for (const listener of [...listeners]) {
    if (listener() && ++woken % WOKEN_IN_A_TURN === 0) await setImmediate();
  }
}
