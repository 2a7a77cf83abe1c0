import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { EventStore, Loop, Wakeup } from '@rollbook/event-store';
import { sql } from 'kysely';
import { mattersWhileLookingAt } from './inboxes';
import { isUnseen, shownAt } from './tables';

const POLL_MS = 500;

interface Watcher {
  readonly account: string;
  readonly lookingAt: string | null;
  readonly wakeup: Wakeup;
  /** Differs whenever the unseen notifications do. */
  digest?: string;
}

/**
 * Serves all of a node's subscribers with one query. It polls, because no event tells that time is nearly up, or that a
 * notification was seen on another node.
 */
@Injectable()
export class InboxWatch implements OnModuleDestroy {
  readonly #watchers = new Set<Watcher>();
  readonly #loop: Loop;

  constructor(private readonly store: EventStore) {
    const work = () => this.#poll();
    this.#loop = new Loop({ name: 'Watching inboxes', everyMs: POLL_MS, logger: store.logger, work });
  }

  onModuleDestroy(): Promise<void> {
    return this.#loop.stop();
  }

  /** Yields at the next poll, and then whenever the account's unseen notifications have changed. */
  async *changes(account: string, lookingAt: string | null, signal: AbortSignal): AsyncGenerator<void, void> {
    if (signal.aborted) return;
    const watcher = { account, lookingAt, wakeup: new Wakeup() };
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
    for (;;) {
      await watcher.wakeup.wait(signal);
      if (!this.#watchers.has(watcher)) return;
      yield;
    }
  }

  async #poll(): Promise<void> {
    const watchers = [...this.#watchers];
    if (watchers.length === 0) return;
    const now = this.store.clock.now();
    const [accounts, matches] = [watchers.map(({ account }) => account), watchers.map(({ lookingAt }) => lookingAt)];
    const { rows } = await sql<{ place: number; digest: string }>`
      select place, concat_ws(' ', count(*), sum(position), sum(${shownAt(now)})) as digest
      from unnest(${accounts}::text[], ${matches}::text[]) with ordinality watcher(owner, match, place)
      join notifications on account = owner
      where ${isUnseen(now)} and ${mattersWhileLookingAt(sql`match`)} group by place`.execute(this.store.sql);
    const digests = new Map(rows.map(({ place, digest }) => [place - 1, digest]));
    for (const [index, watcher] of watchers.entries()) {
      const digest = digests.get(index) ?? '';
      if (digest !== watcher.digest) watcher.wakeup.notify();
      watcher.digest = digest;
    }
  }
}
